format: tutor-puzzle/3
title: Aspen
grade: hard
load: 104
seal: s8cd7ebdf
board: |
  ##.#####
  .###.###
  #####.##
  ##.#####
  ..######
  ..######
  ....#...
