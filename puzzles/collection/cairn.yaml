format: tutor-puzzle/3
title: Cairn
grade: easy
load: 24
seal: s0a8228b9
board: |
  ...##...
  ...##.#.
  #######.
  ########
  ####..##
  .###....
  ..#.....
