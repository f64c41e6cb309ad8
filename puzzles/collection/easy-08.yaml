format: tutor-puzzle/1
title: Easy 8
grade: easy
effort: 80
board: |
  ..####
  ..##..
  ######
  ##.###
  ####.#
  .###..
