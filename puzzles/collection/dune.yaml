format: tutor-puzzle/3
title: Dune
grade: medium
load: 54
seal: saf458541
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
