format: tutor-puzzle/3
title: Walnut
grade: intro
load: 11
seal: s5ccbdddc
board: |
  ####...
  .###...
  .###.#.
  ######.
  ..#####
  ...#.##
