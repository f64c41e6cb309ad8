format: tutor-puzzle/3
title: Yarrow
grade: hard
load: 96
seal: s0b228cd5
board: |
  .....####
  ..##.####
  ..#######
  ..#.##.#.
  ..#####.#
  #########
  ###..####
  ......##.
