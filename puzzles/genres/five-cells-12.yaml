format: tutor-puzzle/3
title: Five Cells 12
genre: five-cells
grade: hard
load: 176
seal: s493e6ddc
clues: |
  .3.232..23
  .1.2.....2
  33...3232.
  ...323....
  .....3.22.
  .32.1.....
  ....313...
  .2233...22
  3.....3.3.
  32..321.3.
