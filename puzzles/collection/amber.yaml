format: tutor-puzzle/3
title: Amber
grade: easy
load: 70
seal: se03c3849
board: |
  ...##......
  ...##.#.##.
  ####..#####
  .###..####.
  ###..####..
  ##.#######.
  ###########
  .###....#.#
