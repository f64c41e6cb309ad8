format: tutor-puzzle/1
title: Easy 21
grade: hard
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
