format: tutor-puzzle/3
title: 'Five Cells: a whole puzzle'
genre: five-cells
grade: easy
load: 45
seal: s10ccf4a1
clues: |
  .232..32
  .....23.
  ........
  .31.....
  33..132.
