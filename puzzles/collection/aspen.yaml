format: tutor-puzzle/3
title: Aspen
grade: hard
load: 98
seal: s5d45f201
board: |
  ##.#####
  .###.###
  #####.##
  ##.#####
  ..######
  ..######
  ....#...
