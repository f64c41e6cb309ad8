format: tutor-puzzle/1
title: Birch
grade: fiendish
effort: 1244
board: |
  .....####
  ......###
  ....####.
  ..#######
  .###.####
  ###.#####
  #######.#
  .###..#..
