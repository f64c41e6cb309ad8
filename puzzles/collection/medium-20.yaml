format: tutor-puzzle/1
title: Medium 20
grade: hard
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
