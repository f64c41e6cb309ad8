format: tutor-puzzle/3
title: 'Counting: a whole puzzle'
grade: intro
load: 12
seal: scf3d3fc2
board: |
  .#.....
  ###.##.
  ######.
  .####.#
  .##.###
  ..#.##.
