format: tutor-puzzle/1
title: Hard 10
grade: hard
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
