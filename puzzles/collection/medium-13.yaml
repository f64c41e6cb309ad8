format: tutor-puzzle/1
title: Medium 13
grade: medium
effort: 224
board: |
  ###.....
  ####.###
  ########
  ..#.##..
  ###.####
  ########
  ..####.#
  ....####
