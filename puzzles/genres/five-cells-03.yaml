format: tutor-puzzle/3
title: Five Cells 3
genre: five-cells
grade: easy
load: 30
seal: scd22828f
clues: |
  323.2.
  ..3.3.
  23..12
  .3.3..
  .3.123
