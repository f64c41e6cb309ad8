format: tutor-puzzle/3
title: Six Cells 4
genre: six-cells
grade: hard
load: 100
seal: s9c463f0b
clues: |
  .22.1.2.
  .1..33..
  .3...3..
  ..2...2.
  ..22..2.
  .2.3.32.
