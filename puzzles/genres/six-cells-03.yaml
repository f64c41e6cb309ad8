format: tutor-puzzle/3
title: Six Cells 3
genre: six-cells
grade: medium
load: 90
seal: sda5b5ad3
clues: |
  .22.3.
  ...23.
  .222..
  ..221.
  .23...
  .2.23.
