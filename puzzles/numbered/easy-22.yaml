format: tutor-puzzle/1
title: Easy 22
grade: hard
effort: 108
board: |
  ##.#.##.
  ####.###
  #.######
  .##.####
  ########
  ...#####
  ...###.#
  ....##.#
