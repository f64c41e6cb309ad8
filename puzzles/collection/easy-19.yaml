format: tutor-puzzle/1
title: Easy 19
grade: easy
effort: 113
board: |
  ..##.##.
  #####.#.
  ###..##.
  ##.#####
  #######.
  ######..
  #.####..
