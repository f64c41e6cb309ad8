format: tutor-puzzle/1
title: Easy 21
grade: easy
effort: 93
board: |
  ########
  ..###.##
  ######.#
  ######..
  ##.##...
  ###.##..
  #######.
  #.#.#...
