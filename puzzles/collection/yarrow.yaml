format: tutor-puzzle/3
title: Yarrow
grade: hard
load: 110
seal: se0ed9eaa
board: |
  .....####
  ..##.####
  ..#######
  ..#.##.#.
  ..#####.#
  #########
  ###..####
  ......##.
