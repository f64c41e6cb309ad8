format: tutor-puzzle/3
title: Wren
grade: medium
load: 82
seal: s28048b07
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
