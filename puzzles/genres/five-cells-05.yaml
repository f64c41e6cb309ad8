format: tutor-puzzle/3
title: Five Cells 5
genre: five-cells
grade: easy
load: 46
seal: s07a3f447
clues: |
  32323.3.
  ...131..
  ........
  ..131...
  .3.33222
