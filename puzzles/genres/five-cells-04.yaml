format: tutor-puzzle/3
title: Five Cells 4
genre: five-cells
grade: easy
load: 31
seal: sf574ecc1
clues: |
  32323.3.
  ...131..
  ........
  ..131...
  .3.33222
