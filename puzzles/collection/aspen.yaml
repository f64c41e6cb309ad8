format: tutor-puzzle/3
title: Aspen
grade: hard
load: 103
seal: s122ff420
board: |
  ##.#####
  .###.###
  #####.##
  ##.#####
  ..######
  ..######
  ....#...
