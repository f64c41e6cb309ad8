format: tutor-puzzle/1
title: Easy 2
grade: intro
effort: 24
board: |
  ...##.
  ..###.
  #####.
  ######
  .##.##
