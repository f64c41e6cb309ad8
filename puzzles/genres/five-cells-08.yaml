format: tutor-puzzle/3
title: Five Cells 8
genre: five-cells
grade: medium
load: 75
seal: s81b2f4c1
clues: |
  3.3.....
  22231...
  ........
  ...13232
  .....1.3
