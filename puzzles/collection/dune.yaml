format: tutor-puzzle/3
title: Dune
grade: easy
load: 51
seal: s57ee94df
board: |
  .......##.
  ...###.##.
  ...#######
  ##########
  #######...
  ...#.####.
  ......###.
  .......##.
  ........##
  ........##
