format: tutor-puzzle/3
title: Five Cells 6
genre: five-cells
grade: easy
load: 50
seal: sb1bd612a
clues: |
  .32..2..
  ..2.3322
  2..23..1
  2333.2..
  ..1..21.
