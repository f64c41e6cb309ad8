format: tutor-puzzle/1
title: Moss
grade: hard
effort: 121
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
