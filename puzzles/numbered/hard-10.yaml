format: tutor-puzzle/1
title: Hard 10
grade: fiendish
effort: 1351
board: |
  ...###.#
  .#######
  ...#####
  .#####.#
  .#######
  ########
  .####.##
  ##.###.#
  ##.####.
