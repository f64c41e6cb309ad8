format: tutor-puzzle/1
title: Tundra
grade: hard
effort: 114
board: |
  ..##.#..
  .#####..
  ..####..
  ...####.
  ###.###.
  .#######
  .####.##
