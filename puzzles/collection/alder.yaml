format: tutor-puzzle/3
title: Alder
grade: easy
load: 74
seal: sda4b8ff1
board: |
  ....##...
  ..#.#####
  .###.####
  ####.###.
  #########
  #####....
  #####....
  ##.##....
