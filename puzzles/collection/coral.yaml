format: tutor-puzzle/1
title: Coral
grade: medium
effort: 102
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
