format: tutor-puzzle/1
title: Medium 18
grade: hard
effort: 268
board: |
  ...##..##
  ..###.###
  ...######
  ....#####
  ..###.###
  #########
  ####.####
  .#.##.###
