format: tutor-puzzle/3
title: Clover
grade: easy
load: 36
seal: saa29a819
board: |
  ..###.##
  #####.##
  .#######
  ....####
  ...####.
  ...##...
  ....#...
