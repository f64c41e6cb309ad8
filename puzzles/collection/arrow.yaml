format: tutor-puzzle/3
pieces: hexiamonds
title: Arrow
lattice: triangular
grade: intro
load: 5
seal: s150608a8
board: |
  ....###.#
  #########
  .###.##..
