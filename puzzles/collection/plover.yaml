format: tutor-puzzle/3
title: Plover
grade: medium
load: 108
seal: s2d3ead5d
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
