format: tutor-puzzle/3
title: Maple
grade: fiendish
load: 180
seal: s8609e2a1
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
