format: tutor-puzzle/3
title: Cobble
grade: medium
load: 92
seal: s8dec7980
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
