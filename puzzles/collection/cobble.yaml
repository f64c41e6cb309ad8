format: tutor-puzzle/1
title: Cobble
grade: medium
effort: 113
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
