format: tutor-puzzle/1
title: Fiendish 2
grade: fiendish
effort: 4237
board: |
  ..#######
  .#####.##
  .#######.
  .####.##.
  ####.###.
  #...#####
  ...######
  ...##.###
  ...###..#
