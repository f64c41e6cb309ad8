format: tutor-puzzle/3
title: Maple
grade: hard
load: 178
seal: safd2c9b9
board: |
  ...#......
  .###......
  ####.##...
  #######.#.
  .##.##.##.
  .#########
  ..########
  ...#####..
  .#.##.###.
  .###.#####
