format: tutor-puzzle/1
title: Easy 11
grade: hard
effort: 61
board: |
  .#####.
  .#####.
  ..##...
  #######
  #######
  .#.###.
