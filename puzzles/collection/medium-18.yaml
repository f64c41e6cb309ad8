format: tutor-puzzle/1
title: Medium 18
grade: medium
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
