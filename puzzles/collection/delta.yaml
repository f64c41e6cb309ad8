format: tutor-puzzle/3
pieces: hexiamonds
title: Delta
lattice: triangular
grade: easy
load: 20
seal: se1a9d9d4
board: |
  ........###
  .#.########
  ########...
  ###...#....
