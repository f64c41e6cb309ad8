format: tutor-puzzle/3
title: Lantern
grade: medium
load: 117
seal: s25f2c113
board: |
  ..####....
  ..#####...
  ....####..
  ....####..
  ...###.###
  .#####.###
  ..######..
  ##.#####..
  #####.##..
  ..###.....
  ...######.
