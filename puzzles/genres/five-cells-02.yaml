format: tutor-puzzle/3
title: Five Cells 2
genre: five-cells
grade: intro
load: 17
seal: s6e282a24
clues: |
  3..232
  3..1..
  ......
  ..1..3
  233..2
