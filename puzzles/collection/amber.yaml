format: tutor-puzzle/1
title: Amber
grade: easy
effort: 69
board: |
  ...##......
  ...##.#.##.
  ####..#####
  .###..####.
  ###..####..
  ##.#######.
  ###########
  .###....#.#
