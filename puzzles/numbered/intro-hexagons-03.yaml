format: tutor-puzzle/1
pieces: tetrahexes
title: Intro hexagons 3
lattice: hexagonal
grade: medium
effort: 19
board: |
  .##..
  .####
  .###.
  ##.##
  ##.#.
