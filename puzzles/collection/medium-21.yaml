format: tutor-puzzle/1
title: Medium 21
grade: medium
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
