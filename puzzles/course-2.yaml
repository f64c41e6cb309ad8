format: tutor-puzzle/3
title: 'Counting: a whole puzzle'
grade: intro
load: 12
seal: s4b4fb290
board: |
  .#.....
  ###.##.
  ######.
  .####.#
  .##.###
  ..#.##.
