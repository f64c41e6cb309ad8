format: tutor-puzzle/1
pieces: tetrahexes
title: Pollen
lattice: hexagonal
grade: medium
effort: 69
board: |
  ...####
  ..####.
  #####..
  #..####
  ...####
  ....#.#
