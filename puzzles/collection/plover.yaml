format: tutor-puzzle/3
title: Plover
grade: medium
load: 100
seal: s09355b36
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
