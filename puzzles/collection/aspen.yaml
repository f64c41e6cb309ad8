format: tutor-puzzle/3
title: Aspen
grade: hard
load: 95
seal: s7983046d
board: |
  ##.#####
  .###.###
  #####.##
  ##.#####
  ..######
  ..######
  ....#...
