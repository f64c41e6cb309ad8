format: tutor-puzzle/3
title: Amber
grade: easy
load: 69
seal: se1e694e0
board: |
  ...##......
  ...##.#.##.
  ####..#####
  .###..####.
  ###..####..
  ##.#######.
  ###########
  .###....#.#
