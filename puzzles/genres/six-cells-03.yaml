format: tutor-puzzle/3
title: Six Cells 3
genre: six-cells
grade: medium
load: 89
seal: s20eb1c25
clues: |
  .22.3.
  ...23.
  .222..
  ..221.
  .23...
  .2.23.
