format: tutor-puzzle/3
title: Amber
grade: easy
load: 68
seal: sa1f220f6
board: |
  ...##......
  ...##.#.##.
  ####..#####
  .###..####.
  ###..####..
  ##.#######.
  ###########
  .###....#.#
