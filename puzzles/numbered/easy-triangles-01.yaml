format: tutor-puzzle/1
pieces: hexiamonds
title: Easy triangles 1
lattice: triangular
grade: fiendish
effort: 80
board: |
  ..#.###.####
  .##########.
  .#########..
  ...#####....
  ...####.....
