format: tutor-puzzle/1
title: Hard 3
grade: hard
effort: 301
board: |
  ...#####
  .#######
  .##.####
  ..#####.
  #####...
  ##.###..
  ##.#####
