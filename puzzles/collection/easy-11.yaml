format: tutor-puzzle/1
title: Easy 11
grade: easy
effort: 61
board: |
  .#####.
  .#####.
  ..##...
  #######
  #######
  .#.###.
