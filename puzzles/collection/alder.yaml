format: tutor-puzzle/3
title: Alder
grade: easy
load: 86
seal: sd195d37e
board: |
  ....##...
  ..#.#####
  .###.####
  ####.###.
  #########
  #####....
  #####....
  ##.##....
