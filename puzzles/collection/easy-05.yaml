format: tutor-puzzle/1
title: Easy 5
grade: easy
effort: 50
board: |
  .##.##
  .##.##
  .#####
  ######
  ###.##
  ..#...
