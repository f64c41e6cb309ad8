format: tutor-puzzle/3
title: Aster
grade: easy
load: 29
seal: sea61a3c1
board: |
  ###...
  ###...
  .##.#.
  ..####
  .#####
  ..###.
  ..####
