format: tutor-puzzle/1
pieces: tetrahexes
title: Easy hexagons 2
lattice: hexagonal
grade: medium
effort: 70
board: |
  ###.##
  .####.
  #####.
  ##.##.
  ##....
