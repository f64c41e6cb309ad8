format: tutor-puzzle/3
title: Marten
grade: medium
load: 71
seal: s685f17cf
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
