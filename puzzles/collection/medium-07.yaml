format: tutor-puzzle/1
title: Medium 7
grade: medium
effort: 202
board: |
  .##..##
  .##.###
  #######
  ######.
  .#####.
  .##.##.
  .##.##.
