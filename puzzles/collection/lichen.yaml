format: tutor-puzzle/3
title: Lichen
grade: fiendish
load: 638
seal: s7f21bf2c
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
