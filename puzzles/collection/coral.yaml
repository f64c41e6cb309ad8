format: tutor-puzzle/3
title: Coral
grade: medium
load: 93
seal: s0822a949
board: |
  ..####...
  .######..
  #######..
  ##.#####.
  #####.##.
  .#.#.....
  .#.......
  ###......
  #########
  #########
  ..###.##.
