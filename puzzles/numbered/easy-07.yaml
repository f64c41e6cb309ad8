format: tutor-puzzle/1
title: Easy 7
grade: medium
effort: 45
board: |
  ##....
  ######
  #####.
  .#####
  .##.##
  .###..
