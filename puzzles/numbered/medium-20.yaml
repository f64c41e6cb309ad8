format: tutor-puzzle/1
title: Medium 20
grade: fiendish
effort: 447
board: |
  ..####.##
  .#####.##
  ##.##.###
  ######.#.
  ###.#####
  .####.##.
  #########
  ...###.#.
  .....#...
