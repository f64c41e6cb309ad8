format: tutor-puzzle/3
title: Plover
grade: hard
load: 103
seal: s2ba49567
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
