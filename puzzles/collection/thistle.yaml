format: tutor-puzzle/3
title: Thistle
grade: medium
load: 107
seal: s72ae92f9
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
