format: tutor-puzzle/3
pieces: tetrahexes
title: Pollen
lattice: hexagonal
grade: medium
load: 53
seal: s7e71b14e
board: |
  ...####
  ..####.
  #####..
  #..####
  ...####
  ....#.#
