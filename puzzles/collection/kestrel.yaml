format: tutor-puzzle/3
title: Kestrel
grade: easy
load: 37
seal: s53c0de8e
board: |
  #######.
  ########
  .#.##.##
  ...##.##
  ...##.##
  .###.##.
  .###.##.
  .##.....
