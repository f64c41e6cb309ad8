format: tutor-puzzle/1
pieces: hexiamonds
title: Intro triangles 2
lattice: triangular
grade: easy
effort: 30
board: |
  ....##..###
  ...########
  ..######.#.
  .####......
