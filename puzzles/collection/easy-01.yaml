format: tutor-puzzle/1
title: Easy 1
grade: intro
effort: 26
board: |
  .##.##
  ######
  #####.
  .##...
  .###..
