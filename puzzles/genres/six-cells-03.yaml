format: tutor-puzzle/3
title: Six Cells 3
genre: six-cells
grade: medium
load: 88
seal: sd5dee517
clues: |
  .22.3.
  ...23.
  .222..
  ..221.
  .23...
  .2.23.
