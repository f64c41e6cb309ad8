format: tutor-puzzle/3
title: Yarrow
grade: hard
load: 105
seal: s25c8529c
board: |
  .....####
  ..##.####
  ..#######
  ..#.##.#.
  ..#####.#
  #########
  ###..####
  ......##.
