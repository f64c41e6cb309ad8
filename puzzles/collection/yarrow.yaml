format: tutor-puzzle/3
title: Yarrow
grade: hard
load: 95
seal: sea17afd1
board: |
  .....####
  ..##.####
  ..#######
  ..#.##.#.
  ..#####.#
  #########
  ###..####
  ......##.
