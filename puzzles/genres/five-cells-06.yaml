format: tutor-puzzle/3
title: Five Cells 6
genre: five-cells
grade: easy
load: 51
seal: sfd4a2798
clues: |
  .32..2..
  ..2.3322
  2..23..1
  2333.2..
  ..1..21.
