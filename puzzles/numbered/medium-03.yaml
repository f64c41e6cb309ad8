format: tutor-puzzle/1
title: Medium 3
grade: hard
effort: 107
board: |
  .##..##
  ..#####
  .##.##.
  ######.
  ######.
  ###.##.
