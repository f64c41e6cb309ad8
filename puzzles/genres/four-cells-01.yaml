format: tutor-puzzle/3
title: Four Cells 1
genre: four-cells
grade: intro
load: 13
seal: s80d30798
clues: |
  322322
  31.3..
  ..3.22
  223322
