format: tutor-puzzle/3
title: Walnut
grade: intro
load: 12
seal: sdca6803d
board: |
  ####...
  .###...
  .###.#.
  ######.
  ..#####
  ...#.##
