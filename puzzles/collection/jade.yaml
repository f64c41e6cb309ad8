format: tutor-puzzle/3
title: Jade
grade: medium
load: 70
seal: sdc34c0f8
board: |
  .##.##.
  ####.#.
  #######
  ##.####
  #..####
  ...##.#
