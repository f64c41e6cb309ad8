format: tutor-puzzle/1
title: Easy 19
grade: hard
effort: 113
board: |
  ..##.##.
  #####.#.
  ###..##.
  ##.#####
  #######.
  ######..
  #.####..
