format: tutor-puzzle/3
title: Coral
grade: medium
load: 109
seal: sc77d131b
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
