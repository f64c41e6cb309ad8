format: tutor-puzzle/3
title: Kestrel
grade: easy
load: 37
seal: s5b951725
board: |
  #######.
  ########
  .#.##.##
  ...##.##
  ...##.##
  .###.##.
  .###.##.
  .##.....
