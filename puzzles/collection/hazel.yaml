format: tutor-puzzle/3
title: Hazel
grade: easy
load: 20
seal: sf9bbd6e2
board: |
  ..##...
  ..#####
  ...###.
  ######.
  .###.#.
