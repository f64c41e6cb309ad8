format: tutor-puzzle/1
pieces: hexiamonds
title: Intro triangles 1
lattice: triangular
grade: intro
effort: 7
board: |
  ..#.####
  ..#####.
  ###.####
  #######.
