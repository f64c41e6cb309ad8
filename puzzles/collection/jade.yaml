format: tutor-puzzle/3
title: Jade
grade: medium
load: 71
seal: s3a8783e0
board: |
  .##.##.
  ####.#.
  #######
  ##.####
  #..####
  ...##.#
