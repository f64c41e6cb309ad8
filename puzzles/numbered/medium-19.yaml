format: tutor-puzzle/1
title: Medium 19
grade: fiendish
effort: 354
board: |
  ...####..
  .#.###.##
  ##.######
  #########
  #.##.##.#
  ....#####
  ...######
  ..#####.#
  ..#####..
