format: tutor-puzzle/3
title: Five Cells 7
genre: five-cells
grade: medium
load: 68
seal: sc1e25ab8
clues: |
  3....3..
  233.2...
  ..3..3..
  ...2.131
  ..3....3
