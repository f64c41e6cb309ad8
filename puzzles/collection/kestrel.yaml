format: tutor-puzzle/3
title: Kestrel
grade: easy
load: 37
seal: s78889c56
board: |
  #######.
  ########
  .#.##.##
  ...##.##
  ...##.##
  .###.##.
  .###.##.
  .##.....
