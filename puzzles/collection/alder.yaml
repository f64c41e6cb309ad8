format: tutor-puzzle/3
title: Alder
grade: easy
load: 85
seal: s4747fb20
board: |
  ....##...
  ..#.#####
  .###.####
  ####.###.
  #########
  #####....
  #####....
  ##.##....
