format: tutor-puzzle/1
title: 'Counting: a whole puzzle'
grade: intro
effort: 9
board: |
  .#.....
  ###.##.
  ######.
  .####.#
  .##.###
  ..#.##.
