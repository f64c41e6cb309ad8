format: tutor-puzzle/1
title: Aspen
grade: hard
effort: 113
board: |
  ##.#####
  .###.###
  #####.##
  ##.#####
  ..######
  ..######
  ....#...
