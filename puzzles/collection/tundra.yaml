format: tutor-puzzle/3
title: Tundra
grade: hard
load: 101
seal: s304b9530
board: |
  ..##.#..
  .#####..
  ..####..
  ...####.
  ###.###.
  .#######
  .####.##
