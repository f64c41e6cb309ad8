format: tutor-puzzle/3
title: Cairn
grade: easy
load: 24
seal: sc00aa300
board: |
  ...##...
  ...##.#.
  #######.
  ########
  ####..##
  .###....
  ..#.....
