format: tutor-puzzle/3
title: Fjord
grade: hard
load: 87
seal: s155ebf79
board: |
  ########..
  ########..
  ###.###...
  .#########
  .#####.##.
  ..##..##..
  ..######..
  .#####.##.
  ...##..##.
  ...#......
