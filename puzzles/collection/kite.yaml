format: tutor-puzzle/3
pieces: hexiamonds
title: Kite
lattice: triangular
grade: medium
load: 41
seal: sfbe943ed
board: |
  ...####..
  .#.####..
  .#####...
  .######..
  #########
  ###..####
