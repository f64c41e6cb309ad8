format: tutor-puzzle/1
title: Medium 12
grade: medium
effort: 224
board: |
  ##.#####
  ####..#.
  #####...
  #####...
  #####...
  ####.###
  #.#####.
