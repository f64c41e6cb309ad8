format: tutor-puzzle/3
title: Maple
grade: fiendish
load: 178
seal: s69167ca6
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
