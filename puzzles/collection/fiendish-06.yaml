format: tutor-puzzle/1
title: Fiendish 6
grade: fiendish
effort: 2898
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
