format: tutor-puzzle/3
title: Five Cells 3
genre: five-cells
grade: easy
load: 25
seal: sf2bac329
clues: |
  323.2.
  ..3.3.
  23..12
  .3.3..
  .3.123
