format: tutor-puzzle/1
title: Fiendish 1
grade: fiendish
effort: 2987
board: |
  ##.####.#
  #########
  .#####.##
  #########
  .#######.
  .####.##.
  #####....
  .###.....
  ..##.....
