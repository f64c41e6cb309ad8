format: tutor-puzzle/3
title: Fjord
grade: hard
load: 113
seal: s0dedab1e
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
