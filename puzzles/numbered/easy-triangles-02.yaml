format: tutor-puzzle/1
pieces: hexiamonds
title: Easy triangles 2
lattice: triangular
grade: hard
effort: 84
board: |
  ..###.##..
  .#########
  ##########
  ###.####..
  .#..####..
