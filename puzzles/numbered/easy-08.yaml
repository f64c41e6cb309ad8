format: tutor-puzzle/1
title: Easy 8
grade: hard
effort: 80
board: |
  ..####
  ..##..
  ######
  ##.###
  ####.#
  .###..
