format: tutor-puzzle/1
title: Medium 15
grade: fiendish
effort: 279
board: |
  .###....
  .####...
  ...####.
  ######.#
  ##..####
  ##.#####
  ########
  .###.###
