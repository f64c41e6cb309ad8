format: tutor-puzzle/1
pieces: hexiamonds
title: Kite
lattice: triangular
grade: easy
effort: 33
board: |
  ...####..
  .#.####..
  .#####...
  .######..
  #########
  ###..####
