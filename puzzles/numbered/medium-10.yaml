format: tutor-puzzle/1
title: Medium 10
grade: fiendish
effort: 229
board: |
  ...#...#
  ..##..##
  .#######
  .######.
  ####.###
  ########
  ###.###.
