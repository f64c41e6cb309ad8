format: tutor-puzzle/3
title: Cobble
grade: medium
load: 88
seal: sf42c94ba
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
