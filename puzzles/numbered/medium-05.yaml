format: tutor-puzzle/1
title: Medium 5
grade: fiendish
effort: 142
board: |
  .##.##.
  .#####.
  ....##.
  ##..###
  #######
  #######
  .#####.
