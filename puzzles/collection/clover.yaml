format: tutor-puzzle/1
title: Clover
grade: easy
effort: 43
board: |
  ..###.##
  #####.##
  .#######
  ....####
  ...####.
  ...##...
  ....#...
