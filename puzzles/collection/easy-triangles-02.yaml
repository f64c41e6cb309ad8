format: tutor-puzzle/1
pieces: hexiamonds
title: Easy triangles 2
lattice: triangular
grade: easy
effort: 84
board: |
  ..###.##..
  .#########
  ##########
  ###.####..
  .#..####..
