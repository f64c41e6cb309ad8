format: tutor-puzzle/3
title: Inlet
grade: medium
load: 77
seal: s941bd14a
board: |
  .#.##..
  .#####.
  .#####.
  ..####.
  ####.##
  #####..
  ..##...
