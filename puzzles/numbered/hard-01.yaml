format: tutor-puzzle/1
title: Hard 1
grade: fiendish
effort: 256
board: |
  ######..
  ########
  .####.##
  ..##..#.
  .####.#.
  #######.
  ##.##.#.
