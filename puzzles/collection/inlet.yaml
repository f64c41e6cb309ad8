format: tutor-puzzle/3
title: Inlet
grade: medium
load: 77
seal: s7f91f0e6
board: |
  .#.##..
  .#####.
  .#####.
  ..####.
  ####.##
  #####..
  ..##...
