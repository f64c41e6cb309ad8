format: tutor-puzzle/3
title: Thistle
grade: medium
load: 107
seal: s19d1b173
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
