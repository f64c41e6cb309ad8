format: tutor-puzzle/3
title: Tundra
grade: hard
load: 106
seal: s058139bd
board: |
  ..##.#..
  .#####..
  ..####..
  ...####.
  ###.###.
  .#######
  .####.##
