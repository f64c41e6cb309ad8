format: tutor-puzzle/3
title: Dune
grade: easy
load: 57
seal: s0cd2592e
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
