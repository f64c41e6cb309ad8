format: tutor-puzzle/3
title: Six Cells 2
genre: six-cells
grade: easy
load: 37
seal: sc69f6ff0
clues: |
  3.32.2
  2.22..
  2..1.3
  2.2..2
  ..32.2
  3.21.3
