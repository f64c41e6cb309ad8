format: tutor-puzzle/3
title: Moss
grade: medium
load: 100
seal: seead5b02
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
