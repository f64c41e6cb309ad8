format: tutor-puzzle/3
title: Tundra
grade: hard
load: 90
seal: s5f2d196e
board: |
  ..##.#..
  .#####..
  ..####..
  ...####.
  ###.###.
  .#######
  .####.##
