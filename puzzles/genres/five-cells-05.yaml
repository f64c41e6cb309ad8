format: tutor-puzzle/3
title: Five Cells 5
genre: five-cells
grade: easy
load: 36
seal: s996e2276
clues: |
  32323.3.
  ...131..
  ........
  ..131...
  .3.33222
