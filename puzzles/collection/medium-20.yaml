format: tutor-puzzle/1
title: Medium 20
grade: medium
effort: 372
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
