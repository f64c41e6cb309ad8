format: tutor-puzzle/3
title: Birch
grade: fiendish
load: 1085
seal: s8a35d8a5
board: |
  .....####
  ......###
  ....####.
  ..#######
  .###.####
  ###.#####
  #######.#
  .###..#..
