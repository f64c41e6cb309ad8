format: tutor-puzzle/1
title: Easy 9
grade: easy
effort: 68
board: |
  .####..
  ..####.
  ##..###
  #######
  ######.
  .##.##.
