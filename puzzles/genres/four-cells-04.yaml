format: tutor-puzzle/3
title: Four Cells 4
genre: four-cells
grade: hard
load: 87
seal: sa3f4d210
clues: |
  .3....1.
  2.3.....
  2.......
  .2.323..
  ..313.2.
  .......3
  .....1.2
  .1....2.
