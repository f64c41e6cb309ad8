format: tutor-puzzle/1
title: Easy 9
grade: hard
effort: 68
board: |
  .####..
  ..####.
  ##..###
  #######
  ######.
  .##.##.
