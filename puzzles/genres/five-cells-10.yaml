format: tutor-puzzle/3
title: Five Cells 10
genre: five-cells
grade: medium
load: 119
seal: s5140d3f8
clues: |
  3.2..3.2..
  ..323...22
  ..3.3...3.
  2...13...3
  .2...3.3..
  22...112..
  ..2.3..3.2
