format: tutor-puzzle/3
title: Clover
grade: easy
load: 35
seal: s517d11b0
board: |
  ..###.##
  #####.##
  .#######
  ....####
  ...####.
  ...##...
  ....#...
