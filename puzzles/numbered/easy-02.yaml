format: tutor-puzzle/1
title: Easy 2
grade: easy
effort: 24
board: |
  ...##.
  ..###.
  #####.
  ######
  .##.##
