format: tutor-puzzle/1
title: Medium 7
grade: fiendish
effort: 202
board: |
  .##..##
  .##.###
  #######
  ######.
  .#####.
  .##.##.
  .##.##.
