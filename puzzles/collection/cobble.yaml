format: tutor-puzzle/3
title: Cobble
grade: medium
load: 112
seal: s81c90f70
board: |
  ....####..
  .#######..
  ######...#
  ..####.###
  .##....###
  .########.
  ..#######.
  ...######.
  ...##.#...
  ......#...
