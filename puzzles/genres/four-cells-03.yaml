format: tutor-puzzle/3
title: Four Cells 3
genre: four-cells
grade: medium
load: 103
seal: sc444c11a
clues: |
  ...33.2.
  ...3..2.
  .3..32..
  ..22..2.
  .2..1...
  .3.33...
