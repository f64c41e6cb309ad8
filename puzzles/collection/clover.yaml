format: tutor-puzzle/3
title: Clover
grade: easy
load: 33
seal: sdb08a241
board: |
  ..###.##
  #####.##
  .#######
  ....####
  ...####.
  ...##...
  ....#...
