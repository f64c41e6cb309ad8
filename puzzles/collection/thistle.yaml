format: tutor-puzzle/3
title: Thistle
grade: medium
load: 106
seal: se36ffcb4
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
