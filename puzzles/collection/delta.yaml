format: tutor-puzzle/3
pieces: hexiamonds
title: Delta
lattice: triangular
grade: easy
load: 21
seal: s0e1b05df
board: |
  ........###
  .#.########
  ########...
  ###...#....
