format: tutor-puzzle/1
title: Medium 21
grade: fiendish
effort: 228
board: |
  ..####.##
  ....#..##
  ###.#####
  ###.#####
  ##..#####
  ###.##.##
  #########
  .###.####
  .##..#.##
