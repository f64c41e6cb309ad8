format: tutor-puzzle/3
title: Five Cells 8
genre: five-cells
grade: medium
load: 85
seal: sf1cab186
clues: |
  3....3..
  233.2...
  ..3..3..
  ...2.131
  ..3....3
