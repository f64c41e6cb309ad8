format: tutor-puzzle/1
title: Easy 24
grade: hard
effort: 94
board: |
  ##.##....
  #####.#..
  #######..
  .########
  ##.######
  ####...##
  ######.#.
  ..#.#..##
