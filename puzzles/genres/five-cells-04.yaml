format: tutor-puzzle/3
title: Five Cells 4
genre: five-cells
grade: easy
load: 37
seal: s0fd47f9b
clues: |
  3.22..
  .13..3
  3.32.3
  2..32.
  ..22.3
