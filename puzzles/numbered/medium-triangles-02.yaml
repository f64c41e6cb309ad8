format: tutor-puzzle/1
pieces: hexiamonds
title: Medium triangles 2
lattice: triangular
grade: fiendish
effort: 277
board: |
  ....###.#######
  ....###.#######
  ..#######.####.
  .###########...
  ......######...
  .....######....
