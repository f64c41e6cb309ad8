format: tutor-puzzle/3
title: Dune
grade: easy
load: 49
seal: se7e4c4be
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
