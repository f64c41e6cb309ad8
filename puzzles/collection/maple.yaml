format: tutor-puzzle/3
title: Maple
grade: fiendish
load: 183
seal: s70726b7a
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
