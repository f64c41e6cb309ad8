format: tutor-puzzle/3
title: Clover
grade: easy
load: 36
seal: s85c80ea6
board: |
  ..###.##
  #####.##
  .#######
  ....####
  ...####.
  ...##...
  ....#...
