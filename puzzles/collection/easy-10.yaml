format: tutor-puzzle/1
title: Easy 10
grade: easy
effort: 57
board: |
  #####.#
  #######
  ##.####
  .#..###
  ..####.
  ..###..
