format: tutor-puzzle/1
pieces: tetrahexes
title: Intro hexagons 3
lattice: hexagonal
grade: intro
effort: 18
board: |
  .##..
  .####
  .###.
  ##.##
  ##.#.
