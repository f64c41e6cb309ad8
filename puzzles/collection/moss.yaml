format: tutor-puzzle/3
title: Moss
grade: medium
load: 107
seal: s5e61ae44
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
