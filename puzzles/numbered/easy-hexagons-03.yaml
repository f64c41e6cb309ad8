format: tutor-puzzle/1
pieces: tetrahexes
title: Easy hexagons 3
lattice: hexagonal
grade: hard
effort: 52
board: |
  ..####
  ...###
  #####.
  ####.#
  .#####
  .#.#..
