format: tutor-puzzle/3
title: Five Cells 2
genre: five-cells
grade: intro
load: 17
seal: s07d860fd
clues: |
  3..232
  3..1..
  ......
  ..1..3
  233..2
