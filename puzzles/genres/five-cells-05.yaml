format: tutor-puzzle/3
title: Five Cells 5
genre: five-cells
grade: easy
load: 34
seal: s21ce0b88
clues: |
  3.22..
  .13..3
  3.32.3
  2..32.
  ..22.3
