format: tutor-puzzle/1
pieces: tetrahexes
title: Medium hexagons 1
lattice: hexagonal
grade: fiendish
effort: 128
board: |
  ###...
  ######
  ######
  .##..#
  ######
  ####..
