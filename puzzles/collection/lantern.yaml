format: tutor-puzzle/3
title: Lantern
grade: medium
load: 93
seal: s8b95aea5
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
