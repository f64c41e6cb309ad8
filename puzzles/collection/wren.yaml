format: tutor-puzzle/3
title: Wren
grade: medium
load: 81
seal: s1d04ce38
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
