format: tutor-puzzle/3
title: Inlet
grade: medium
load: 73
seal: s60b078a6
board: |
  .#.##..
  .#####.
  .#####.
  ..####.
  ####.##
  #####..
  ..##...
