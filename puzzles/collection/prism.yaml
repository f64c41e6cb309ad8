format: tutor-puzzle/3
pieces: hexiamonds
title: Prism
lattice: triangular
grade: medium
load: 39
seal: s8e8fb5c8
board: |
  .......##.....
  .....#####.###
  ....##########
  .####.#######.
  ........####..
  ........#.....
