format: tutor-puzzle/1
title: Easy 14
grade: easy
effort: 58
board: |
  ##.....
  ######.
  .#####.
  #######
  .##.#.#
  ###.#.#
  #####.#
