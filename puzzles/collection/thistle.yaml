format: tutor-puzzle/1
title: Thistle
grade: medium
effort: 99
board: |
  ........#..
  ......###..
  ####..#####
  ######.####
  ...##.#####
  #.###..###.
  ####.##.##.
  ###########
  ....####...
