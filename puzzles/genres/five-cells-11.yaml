format: tutor-puzzle/3
title: Five Cells 11
genre: five-cells
grade: hard
load: 121
seal: s9d4ebd3e
clues: |
  3.........
  .1..2.2.23
  23.3..2.2.
  ..2....3..
  .2.2..3.13
  32.2.0..2.
  .........3
