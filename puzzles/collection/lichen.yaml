format: tutor-puzzle/1
title: Lichen
grade: fiendish
effort: 1132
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
