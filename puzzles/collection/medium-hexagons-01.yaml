format: tutor-puzzle/1
pieces: tetrahexes
title: Medium hexagons 1
lattice: hexagonal
grade: easy
effort: 128
board: |
  ###...
  ######
  ######
  .##..#
  ######
  ####..
