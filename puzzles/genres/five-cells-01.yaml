format: tutor-puzzle/3
title: Five Cells 1
genre: five-cells
grade: intro
load: 11
seal: sedae08b6
clues: |
  32.13
  ..3..
  .....
  ..0..
  23.32
