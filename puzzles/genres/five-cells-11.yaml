format: tutor-puzzle/3
title: Five Cells 11
genre: five-cells
grade: hard
load: 103
seal: s73e884fc
clues: |
  3.........
  .1..2.2.23
  23.3..2.2.
  ..2....3..
  .2.2..3.13
  32.2.0..2.
  .........3
