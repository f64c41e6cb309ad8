format: tutor-puzzle/1
title: Hard 14
grade: hard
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
