format: tutor-puzzle/3
title: Hazel
grade: easy
load: 21
seal: s35ab0352
board: |
  ..##...
  ..#####
  ...###.
  ######.
  .###.#.
