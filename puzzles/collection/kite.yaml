format: tutor-puzzle/3
pieces: hexiamonds
title: Kite
lattice: triangular
grade: medium
load: 51
seal: s699add93
board: |
  ...####..
  .#.####..
  .#####...
  .######..
  #########
  ###..####
