format: tutor-puzzle/1
pieces: tetrahexes
title: Easy hexagons 1
lattice: hexagonal
grade: medium
effort: 46
board: |
  .##..#
  ##.###
  ####..
  #####.
  ..###.
