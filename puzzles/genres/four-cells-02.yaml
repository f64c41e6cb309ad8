format: tutor-puzzle/3
title: Four Cells 2
genre: four-cells
grade: easy
load: 48
seal: s65045f70
clues: |
  3..2.3
  3.33..
  23.3.2
  2.2.33
  ..32.1
  3.3..3
