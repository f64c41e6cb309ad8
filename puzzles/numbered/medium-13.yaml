format: tutor-puzzle/1
title: Medium 13
grade: fiendish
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
