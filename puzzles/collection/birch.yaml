format: tutor-puzzle/3
title: Birch
grade: fiendish
load: 1075
seal: s55fdd8bb
board: |
  .....####
  ......###
  ....####.
  ..#######
  .###.####
  ###.#####
  #######.#
  .###..#..
