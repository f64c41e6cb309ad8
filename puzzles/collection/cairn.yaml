format: tutor-puzzle/3
title: Cairn
grade: easy
load: 24
seal: s5ba3b597
board: |
  ...##...
  ...##.#.
  #######.
  ########
  ####..##
  .###....
  ..#.....
