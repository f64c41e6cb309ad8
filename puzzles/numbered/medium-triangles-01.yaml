format: tutor-puzzle/1
pieces: hexiamonds
title: Medium triangles 1
lattice: triangular
grade: fiendish
effort: 212
board: |
  ..#.###.###..
  .#####.######
  ############.
  ..########...
  ..##.#####...
  ......###....
