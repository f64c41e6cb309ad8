format: tutor-puzzle/3
title: Five Cells 7
genre: five-cells
grade: easy
load: 50
seal: s61db8b4d
clues: |
  3.3.....
  22231...
  ........
  ...13232
  .....1.3
