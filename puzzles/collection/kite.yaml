format: tutor-puzzle/3
pieces: hexiamonds
title: Kite
lattice: triangular
grade: medium
load: 39
seal: sc32c8187
board: |
  ...####..
  .#.####..
  .#####...
  .######..
  #########
  ###..####
