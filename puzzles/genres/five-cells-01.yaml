format: tutor-puzzle/3
title: Five Cells 1
genre: five-cells
grade: easy
load: 14
seal: sd29924ad
clues: |
  32.13
  ..3..
  .....
  ..0..
  23.32
