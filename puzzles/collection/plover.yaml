format: tutor-puzzle/3
title: Plover
grade: medium
load: 93
seal: scd3d2336
board: |
  ####.###.
  #######..
  ..#######
  ......###
  .##.####.
  ########.
  #..##.##.
  ...###...
  ...####..
