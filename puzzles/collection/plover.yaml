format: tutor-puzzle/3
title: Plover
grade: medium
load: 107
seal: sb745e080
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
