format: tutor-puzzle/3
title: Five Cells 1
genre: five-cells
grade: easy
load: 13
seal: s33c48073
clues: |
  32.13
  ..3..
  .....
  ..0..
  23.32
