format: tutor-puzzle/3
title: Lichen
grade: fiendish
load: 742
seal: s5551e984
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
