format: tutor-puzzle/1
title: Harbour
grade: easy
effort: 15
board: |
  ..##.
  .###.
  ###..
  #####
  .##..
