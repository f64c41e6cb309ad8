format: tutor-puzzle/3
title: Maple
grade: hard
load: 193
seal: sba0de36e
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
