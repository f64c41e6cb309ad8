format: tutor-puzzle/3
pieces: tetrahexes
title: Pollen
lattice: hexagonal
grade: medium
load: 53
seal: s2758d097
board: |
  ...####
  ..####.
  #####..
  #..####
  ...####
  ....#.#
