format: tutor-puzzle/3
title: Five Cells 3
genre: five-cells
grade: easy
load: 29
seal: s15baedd7
clues: |
  323.2.
  ..3.3.
  23..12
  .3.3..
  .3.123
