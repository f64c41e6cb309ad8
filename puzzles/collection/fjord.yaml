format: tutor-puzzle/3
title: Fjord
grade: hard
load: 114
seal: sfe459107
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
