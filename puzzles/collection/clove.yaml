format: tutor-puzzle/1
pieces: tetrahexes
title: Clove
lattice: hexagonal
grade: intro
effort: 2
board: |
  #####
  ##.#.
