format: tutor-puzzle/1
title: Medium 12
grade: fiendish
effort: 224
board: |
  ##.#####
  ####..#.
  #####...
  #####...
  #####...
  ####.###
  #.#####.
