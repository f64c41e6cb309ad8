format: tutor-puzzle/3
pieces: tetrahexes
title: Honey
lattice: hexagonal
grade: easy
load: 19
seal: s15b9c2ec
board: |
  ...#.
  ...##
  ..##.
  ..##.
  #####
  #.###
