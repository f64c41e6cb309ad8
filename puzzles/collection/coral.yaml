format: tutor-puzzle/3
title: Coral
grade: medium
load: 109
seal: sfcd6ab11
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
