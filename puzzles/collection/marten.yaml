format: tutor-puzzle/3
title: Marten
grade: medium
load: 72
seal: s3e6a35e0
board: |
  ..##.##..
  ..######.
  .########
  #######.#
  .#.##....
  ..######.
  ..######.
  ..##.#...
  .....#...
