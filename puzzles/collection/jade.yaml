format: tutor-puzzle/3
title: Jade
grade: medium
load: 78
seal: s79c0dc99
board: |
  .##.##.
  ####.#.
  #######
  ##.####
  #..####
  ...##.#
