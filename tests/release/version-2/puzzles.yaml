format: tutor-puzzle/1
title: Easy puzzle 1
grade: easy
effort: 16
board: |
  ..##.#.
  #.####.
  #######
  ###..##
---
format: tutor-puzzle/1
title: Easy puzzle 2
grade: easy
effort: 12
board: |
  ...##
  #####
  ..##.
  .###.
  ####.
  ####.
