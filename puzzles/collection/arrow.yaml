format: tutor-puzzle/1
pieces: hexiamonds
title: Arrow
lattice: triangular
grade: intro
effort: 4
board: |
  ....###.#
  #########
  .###.##..
