format: tutor-puzzle/3
title: Aster
grade: easy
load: 29
seal: sd99eb5a4
board: |
  ###...
  ###...
  .##.#.
  ..####
  .#####
  ..###.
  ..####
