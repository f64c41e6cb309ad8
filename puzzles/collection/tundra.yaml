format: tutor-puzzle/3
title: Tundra
grade: hard
load: 88
seal: s82e723f6
board: |
  ..##.#..
  .#####..
  ..####..
  ...####.
  ###.###.
  .#######
  .####.##
