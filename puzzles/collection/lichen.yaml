format: tutor-puzzle/3
title: Lichen
grade: fiendish
load: 639
seal: se9467ece
board: |
  .#.#####..
  ##########
  ##########
  .#####..##
  ..##......
  ..#####...
  ..######..
  ...##.##..
  ...##.....
  ...###....
