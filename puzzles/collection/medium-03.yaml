format: tutor-puzzle/1
title: Medium 3
grade: easy
effort: 107
board: |
  .##..##
  ..#####
  .##.##.
  ######.
  ######.
  ###.##.
