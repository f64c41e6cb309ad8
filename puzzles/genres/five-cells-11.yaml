format: tutor-puzzle/3
title: Five Cells 11
genre: five-cells
grade: hard
load: 122
seal: s73addaf0
clues: |
  3.........
  .1..2.2.23
  23.3..2.2.
  ..2....3..
  .2.2..3.13
  32.2.0..2.
  .........3
