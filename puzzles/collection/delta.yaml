format: tutor-puzzle/1
pieces: hexiamonds
title: Delta
lattice: triangular
grade: easy
effort: 12
board: |
  ........###
  .#.########
  ########...
  ###...#....
