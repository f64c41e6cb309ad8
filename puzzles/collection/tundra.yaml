format: tutor-puzzle/3
title: Tundra
grade: hard
load: 102
seal: s85e6437d
board: |
  ..##.#..
  .#####..
  ..####..
  ...####.
  ###.###.
  .#######
  .####.##
