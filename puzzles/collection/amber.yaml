format: tutor-puzzle/3
title: Amber
grade: easy
load: 67
seal: sf6ba4bf8
board: |
  ...##......
  ...##.#.##.
  ####..#####
  .###..####.
  ###..####..
  ##.#######.
  ###########
  .###....#.#
