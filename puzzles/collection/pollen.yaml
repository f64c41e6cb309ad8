format: tutor-puzzle/3
pieces: tetrahexes
title: Pollen
lattice: hexagonal
grade: medium
load: 53
seal: sb0e5b1e4
board: |
  ...####
  ..####.
  #####..
  #..####
  ...####
  ....#.#
