format: tutor-puzzle/3
title: Coral
grade: medium
load: 121
seal: s06c72e66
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
