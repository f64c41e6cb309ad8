format: tutor-puzzle/1
title: Hard 14
grade: fiendish
effort: 1190
board: |
  .########
  .##.##.##
  ###.#..##
  ##.######
  #########
  #####.##.
  ##.#####.
  ...######
  .....#.##
