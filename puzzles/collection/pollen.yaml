format: tutor-puzzle/3
pieces: tetrahexes
title: Pollen
lattice: hexagonal
grade: medium
load: 56
seal: s3fe358da
board: |
  ...####
  ..####.
  #####..
  #..####
  ...####
  ....#.#
