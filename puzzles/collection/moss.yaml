format: tutor-puzzle/3
title: Moss
grade: hard
load: 107
seal: se2b69e05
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
