format: tutor-puzzle/3
title: Yarrow
grade: hard
load: 93
seal: s077ccda5
board: |
  .....####
  ..##.####
  ..#######
  ..#.##.#.
  ..#####.#
  #########
  ###..####
  ......##.
