format: tutor-puzzle/3
title: Lantern
grade: medium
load: 116
seal: sca7f7c4c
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
