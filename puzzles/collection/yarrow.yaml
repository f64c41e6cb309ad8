format: tutor-puzzle/1
title: Yarrow
grade: hard
effort: 93
board: |
  .....####
  ..##.####
  ..#######
  ..#.##.#.
  ..#####.#
  #########
  ###..####
  ......##.
