format: tutor-puzzle/3
pieces: hexiamonds
title: Prism
lattice: triangular
grade: medium
load: 39
seal: sc9ae6a52
board: |
  .......##.....
  .....#####.###
  ....##########
  .####.#######.
  ........####..
  ........#.....
