format: tutor-puzzle/1
pieces: hexiamonds
title: Easy triangles 3
lattice: triangular
grade: hard
effort: 88
board: |
  ....##.####.
  ...###.####.
  ...########.
  .###########
  #######.###.
