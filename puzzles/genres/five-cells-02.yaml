format: tutor-puzzle/3
title: Five Cells 2
genre: five-cells
grade: easy
load: 18
seal: s232202af
clues: |
  3..232
  3..1..
  ......
  ..1..3
  233..2
