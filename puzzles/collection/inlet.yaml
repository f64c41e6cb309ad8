format: tutor-puzzle/3
title: Inlet
grade: medium
load: 72
seal: sbc0f2faa
board: |
  .#.##..
  .#####.
  .#####.
  ..####.
  ####.##
  #####..
  ..##...
