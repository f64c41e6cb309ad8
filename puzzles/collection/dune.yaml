format: tutor-puzzle/3
title: Dune
grade: easy
load: 54
seal: sad7da577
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
