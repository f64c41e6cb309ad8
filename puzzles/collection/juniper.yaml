format: tutor-puzzle/3
title: Juniper
grade: easy
load: 74
seal: sbe8fed19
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
