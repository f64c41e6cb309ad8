format: tutor-puzzle/1
pieces: tetrahexes
title: Honey
lattice: hexagonal
grade: easy
effort: 17
board: |
  ...#.
  ...##
  ..##.
  ..##.
  #####
  #.###
