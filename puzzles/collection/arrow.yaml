format: tutor-puzzle/3
pieces: hexiamonds
title: Arrow
lattice: triangular
grade: intro
load: 5
seal: s56212244
board: |
  ....###.#
  #########
  .###.##..
