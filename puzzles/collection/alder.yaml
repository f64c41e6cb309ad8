format: tutor-puzzle/3
title: Alder
grade: easy
load: 71
seal: s9ec82d13
board: |
  ....##...
  ..#.#####
  .###.####
  ####.###.
  #########
  #####....
  #####....
  ##.##....
