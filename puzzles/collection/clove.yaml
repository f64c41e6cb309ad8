format: tutor-puzzle/3
pieces: tetrahexes
title: Clove
lattice: hexagonal
grade: intro
load: 3
seal: scdba6968
board: |
  #####
  ##.#.
