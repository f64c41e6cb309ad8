format: tutor-puzzle/3
title: Marten
grade: medium
load: 72
seal: s9232c356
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
