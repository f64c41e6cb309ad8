format: tutor-puzzle/1
title: Wren
grade: medium
effort: 85
board: |
  #####.#..
  #######..
  ##.#####.
  ##.#####.
  ##..####.
  ......#..
  .....####
  .....####
  .....###.
