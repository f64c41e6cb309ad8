format: tutor-puzzle/3
title: Wren
grade: medium
load: 77
seal: s65ef5fdf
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
