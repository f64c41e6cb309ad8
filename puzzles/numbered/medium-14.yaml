format: tutor-puzzle/1
title: Medium 14
grade: fiendish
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
