format: tutor-puzzle/3
title: Amber
grade: easy
load: 69
seal: s6dd1aea2
board: |
  ...##......
  ...##.#.##.
  ####..#####
  .###..####.
  ###..####..
  ##.#######.
  ###########
  .###....#.#
