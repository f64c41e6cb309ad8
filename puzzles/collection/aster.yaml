format: tutor-puzzle/3
title: Aster
grade: easy
load: 29
seal: s60e35a2f
board: |
  ###...
  ###...
  .##.#.
  ..####
  .#####
  ..###.
  ..####
