format: tutor-puzzle/1
title: Easy 7
grade: easy
effort: 45
board: |
  ##....
  ######
  #####.
  .#####
  .##.##
  .###..
