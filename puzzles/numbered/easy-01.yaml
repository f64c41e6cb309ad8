format: tutor-puzzle/1
title: Easy 1
grade: easy
effort: 26
board: |
  .##.##
  ######
  #####.
  .##...
  .###..
