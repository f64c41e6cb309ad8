format: tutor-puzzle/3
title: Cobble
grade: medium
load: 88
seal: s3a377ef1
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
