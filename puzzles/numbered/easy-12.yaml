format: tutor-puzzle/1
title: Easy 12
grade: medium
effort: 67
board: |
  ##.##..
  #####..
  ##.#...
  ######.
  #######
  ###.##.
