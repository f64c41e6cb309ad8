format: tutor-puzzle/1
title: Easy 11
grade: easy
effort: 64
board: |
  .#####.
  .#####.
  ..##...
  #######
  #######
  .#.###.
