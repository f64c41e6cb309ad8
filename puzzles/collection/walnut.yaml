format: tutor-puzzle/1
title: Walnut
grade: intro
effort: 9
board: |
  ####...
  .###...
  .###.#.
  ######.
  ..#####
  ...#.##
