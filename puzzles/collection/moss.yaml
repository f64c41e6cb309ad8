format: tutor-puzzle/3
title: Moss
grade: medium
load: 101
seal: scd7cb993
board: |
  ##.......
  ##..###..
  ##.####..
  .######..
  ########.
  ###.#####
  ..###.###
  .####.##.
  .###.....
