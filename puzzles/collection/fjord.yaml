format: tutor-puzzle/3
title: Fjord
grade: hard
load: 102
seal: sbf0713a1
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
