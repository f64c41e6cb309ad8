format: tutor-puzzle/1
title: Easy 10
grade: medium
effort: 57
board: |
  #####.#
  #######
  ##.####
  .#..###
  ..####.
  ..###..
