format: tutor-puzzle/1
title: Medium 15
grade: medium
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
