format: tutor-puzzle/3
title: Maple
grade: fiendish
load: 181
seal: sc1cc3f7a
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
