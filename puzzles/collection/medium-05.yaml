format: tutor-puzzle/1
title: Medium 5
grade: medium
effort: 142
board: |
  .##.##.
  .#####.
  ....##.
  ##..###
  #######
  #######
  .#####.
