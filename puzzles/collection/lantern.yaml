format: tutor-puzzle/3
title: Lantern
grade: medium
load: 95
seal: sbc69526d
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
