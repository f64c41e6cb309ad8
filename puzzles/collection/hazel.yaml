format: tutor-puzzle/3
title: Hazel
grade: easy
load: 20
seal: sc9065ba0
board: |
  ..##...
  ..#####
  ...###.
  ######.
  .###.#.
