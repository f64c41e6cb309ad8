format: tutor-puzzle/1
title: Medium 10
grade: medium
effort: 229
board: |
  ...#...#
  ..##..##
  .#######
  .######.
  ####.###
  ########
  ###.###.
