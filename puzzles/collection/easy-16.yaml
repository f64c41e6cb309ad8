format: tutor-puzzle/1
title: Easy 16
grade: easy
effort: 111
board: |
  ##.##..
  #####..
  .#####.
  ####...
  #####.#
  .######
  .##.###
