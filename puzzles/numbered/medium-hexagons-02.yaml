format: tutor-puzzle/1
pieces: tetrahexes
title: Medium hexagons 2
lattice: hexagonal
grade: fiendish
effort: 414
board: |
  .#####
  ######
  #####.
  ##.###
  #.####
  ..##..
