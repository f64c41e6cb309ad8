format: tutor-puzzle/1
title: Hard 3
grade: fiendish
effort: 322
board: |
  ...#####
  .#######
  .##.####
  ..#####.
  #####...
  ##.###..
  ##.#####
