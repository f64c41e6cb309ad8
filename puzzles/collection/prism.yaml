format: tutor-puzzle/3
pieces: hexiamonds
title: Prism
lattice: triangular
grade: medium
load: 41
seal: s305889a2
board: |
  .......##.....
  .....#####.###
  ....##########
  .####.#######.
  ........####..
  ........#.....
