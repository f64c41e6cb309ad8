format: tutor-puzzle/1
title: Fiendish 6
grade: fiendish
effort: 3367
board: |
  ...###...
  ...###..#
  ..#######
  #.#######
  #.#####.#
  #########
  .####.###
  ##.######
  ##.##.###
