format: tutor-puzzle/1
title: Medium 14
grade: medium
effort: 330
board: |
  ####.#.#
  ########
  ########
  .###.##.
  .##.###.
  ..####..
  #####...
  ###.#...
