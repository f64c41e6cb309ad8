format: tutor-puzzle/3
title: Thistle
grade: medium
load: 106
seal: s48d5aa9f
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
