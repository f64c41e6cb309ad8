format: tutor-puzzle/1
pieces: hexiamonds
title: Intro triangles 3
lattice: triangular
grade: easy
effort: 10
board: |
  #######..
  #########
  ..#####..
  .###.##..
  .####....
