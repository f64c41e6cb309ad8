format: tutor-puzzle/1
title: Easy 24
grade: easy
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
