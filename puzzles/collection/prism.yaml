format: tutor-puzzle/3
pieces: hexiamonds
title: Prism
lattice: triangular
grade: medium
load: 39
seal: s57b016ae
board: |
  .......##.....
  .....#####.###
  ....##########
  .####.#######.
  ........####..
  ........#.....
