format: tutor-puzzle/1
pieces: hexiamonds
title: Intro triangles 3
lattice: triangular
grade: intro
effort: 10
board: |
  #######..
  #########
  ..#####..
  .###.##..
  .####....
