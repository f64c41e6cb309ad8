format: tutor-puzzle/3
title: 'Harder Five Cells: a whole puzzle'
genre: five-cells
grade: medium
load: 58
seal: sdc720101
clues: |
  3......3
  31...22.
  2......2
  .23...33
  3......3
