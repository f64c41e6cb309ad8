format: tutor-puzzle/3
pieces: hexiamonds
title: Arrow
lattice: triangular
grade: intro
load: 5
seal: s68e1a5dc
board: |
  ....###.#
  #########
  .###.##..
