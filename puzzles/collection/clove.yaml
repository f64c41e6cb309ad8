format: tutor-puzzle/3
pieces: tetrahexes
title: Clove
lattice: hexagonal
grade: intro
load: 3
seal: sc7a59006
board: |
  #####
  ##.#.
