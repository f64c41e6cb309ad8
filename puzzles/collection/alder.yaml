format: tutor-puzzle/3
title: Alder
grade: easy
load: 78
seal: sc7d059b4
board: |
  ....##...
  ..#.#####
  .###.####
  ####.###.
  #########
  #####....
  #####....
  ##.##....
