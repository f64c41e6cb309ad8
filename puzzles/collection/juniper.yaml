format: tutor-puzzle/3
title: Juniper
grade: easy
load: 78
seal: s5cad189a
board: |
  ..#####...
  ..######..
  ...##.###.
  ...####.#.
  .######.##
  ####..#...
  ..###..##.
  ...######.
  ....######
  ....######
  ....##..#.
