format: tutor-puzzle/1
title: Hazel
grade: easy
effort: 23
board: |
  ..##...
  ..#####
  ...###.
  ######.
  .###.#.
