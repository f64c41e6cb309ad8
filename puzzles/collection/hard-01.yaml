format: tutor-puzzle/1
title: Hard 1
grade: hard
effort: 219
board: |
  ######..
  ########
  .####.##
  ..##..#.
  .####.#.
  #######.
  ##.##.#.
