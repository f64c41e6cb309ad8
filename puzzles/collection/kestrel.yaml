format: tutor-puzzle/1
title: Kestrel
grade: easy
effort: 52
board: |
  #######.
  ########
  .#.##.##
  ...##.##
  ...##.##
  .###.##.
  .###.##.
  .##.....
