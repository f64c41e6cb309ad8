format: tutor-puzzle/3
title: Plover
grade: hard
load: 101
seal: s1f69a829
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
