format: tutor-puzzle/1
title: Hard 1
grade: medium
effort: 256
board: |
  ######..
  ########
  .####.##
  ..##..#.
  .####.#.
  #######.
  ##.##.#.
