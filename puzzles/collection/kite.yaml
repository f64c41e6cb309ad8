format: tutor-puzzle/3
pieces: hexiamonds
title: Kite
lattice: triangular
grade: medium
load: 50
seal: s60e70509
board: |
  ...####..
  .#.####..
  .#####...
  .######..
  #########
  ###..####
