format: tutor-puzzle/1
title: Easy 12
grade: easy
effort: 67
board: |
  ##.##..
  #####..
  ##.#...
  ######.
  #######
  ###.##.
