format: tutor-puzzle/1
title: Medium 19
grade: medium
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
