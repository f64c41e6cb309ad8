format: tutor-puzzle/3
pieces: tetrahexes
title: Clove
lattice: hexagonal
grade: intro
load: 3
seal: sf64a496b
board: |
  #####
  ##.#.
