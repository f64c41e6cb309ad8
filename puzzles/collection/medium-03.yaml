format: tutor-puzzle/1
title: Medium 3
grade: medium
effort: 96
board: |
  .##..##
  ..#####
  .##.##.
  ######.
  ######.
  ###.##.
