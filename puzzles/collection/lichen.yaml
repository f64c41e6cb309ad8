format: tutor-puzzle/3
title: Lichen
grade: fiendish
load: 631
seal: s7ade7b8c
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
