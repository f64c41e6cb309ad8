format: tutor-puzzle/3
pieces: tetrahexes
title: Clove
lattice: hexagonal
grade: intro
load: 3
seal: se62e2583
board: |
  #####
  ##.#.
