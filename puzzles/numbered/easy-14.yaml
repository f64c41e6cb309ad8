format: tutor-puzzle/1
title: Easy 14
grade: medium
effort: 58
board: |
  ##.....
  ######.
  .#####.
  #######
  .##.#.#
  ###.#.#
  #####.#
