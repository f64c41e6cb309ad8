format: tutor-puzzle/3
title: Wren
grade: medium
load: 75
seal: s05e270b1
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
