format: tutor-puzzle/3
pieces: hexiamonds
title: Delta
lattice: triangular
grade: easy
load: 20
seal: sd9977510
board: |
  ........###
  .#.########
  ########...
  ###...#....
