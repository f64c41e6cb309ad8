format: tutor-puzzle/3
title: Aspen
grade: hard
load: 92
seal: s97e5961d
board: |
  ##.#####
  .###.###
  #####.##
  ##.#####
  ..######
  ..######
  ....#...
