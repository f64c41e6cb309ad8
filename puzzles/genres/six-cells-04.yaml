format: tutor-puzzle/3
title: Six Cells 4
genre: six-cells
grade: fiendish
load: 100
seal: s09b10614
clues: |
  .22.1.2.
  .1..33..
  .3...3..
  ..2...2.
  ..22..2.
  .2.3.32.
