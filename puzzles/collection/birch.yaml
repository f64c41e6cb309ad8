format: tutor-puzzle/3
title: Birch
grade: fiendish
load: 1013
seal: sf2b90567
board: |
  .....####
  ......###
  ....####.
  ..#######
  .###.####
  ###.#####
  #######.#
  .###..#..
