format: tutor-puzzle/1
pieces: tetrahexes
title: Medium hexagons 1
lattice: hexagonal
grade: medium
effort: 105
board: |
  ###...
  ######
  ######
  .##..#
  ######
  ####..
