format: tutor-puzzle/1
pieces: hexiamonds
title: Prism
lattice: triangular
grade: medium
effort: 38
board: |
  .......##.....
  .....#####.###
  ....##########
  .####.#######.
  ........####..
  ........#.....
