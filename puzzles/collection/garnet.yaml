format: tutor-puzzle/1
title: Garnet
grade: medium
effort: 58
board: |
  ....##..
  ..#####.
  ####.##.
  ####....
  ######..
  ..######
  ..##.###
  .......#
