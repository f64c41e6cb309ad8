format: tutor-puzzle/1
title: Hard 3
grade: medium
effort: 322
board: |
  ...#####
  .#######
  .##.####
  ..#####.
  #####...
  ##.###..
  ##.#####
