format: tutor-puzzle/3
title: Lantern
grade: medium
load: 103
seal: sffdfbf56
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
