format: tutor-puzzle/3
title: Hazel
grade: easy
load: 19
seal: sb27b767d
board: |
  ..##...
  ..#####
  ...###.
  ######.
  .###.#.
