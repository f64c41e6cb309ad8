format: tutor-puzzle/3
title: Birch
grade: fiendish
load: 1075
seal: s3e2fcd95
board: |
  .....####
  ......###
  ....####.
  ..#######
  .###.####
  ###.#####
  #######.#
  .###..#..
