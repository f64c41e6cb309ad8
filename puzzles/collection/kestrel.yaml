format: tutor-puzzle/3
title: Kestrel
grade: easy
load: 43
seal: sde00970c
board: |
  #######.
  ########
  .#.##.##
  ...##.##
  ...##.##
  .###.##.
  .###.##.
  .##.....
