format: tutor-puzzle/3
pieces: tetrahexes
title: Honey
lattice: hexagonal
grade: easy
load: 21
seal: sda55546d
board: |
  ...#.
  ...##
  ..##.
  ..##.
  #####
  #.###
