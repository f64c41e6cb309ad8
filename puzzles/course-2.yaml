format: tutor-puzzle/3
title: 'Counting: a whole puzzle'
grade: easy
load: 13
seal: sf569935f
board: |
  .#.....
  ###.##.
  ######.
  .####.#
  .##.###
  ..#.##.
