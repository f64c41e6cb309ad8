format: tutor-puzzle/3
pieces: hexiamonds
title: Kite
lattice: triangular
grade: easy
load: 35
seal: se5c79020
board: |
  ...####..
  .#.####..
  .#####...
  .######..
  #########
  ###..####
