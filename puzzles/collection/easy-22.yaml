format: tutor-puzzle/1
title: Easy 22
grade: easy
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
