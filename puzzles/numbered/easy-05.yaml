format: tutor-puzzle/1
title: Easy 5
grade: medium
effort: 50
board: |
  .##.##
  .##.##
  .#####
  ######
  ###.##
  ..#...
