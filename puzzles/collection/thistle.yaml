format: tutor-puzzle/3
title: Thistle
grade: medium
load: 105
seal: s6c0aea21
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
