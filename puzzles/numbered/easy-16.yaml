format: tutor-puzzle/1
title: Easy 16
grade: hard
effort: 111
board: |
  ##.##..
  #####..
  .#####.
  ####...
  #####.#
  .######
  .##.###
