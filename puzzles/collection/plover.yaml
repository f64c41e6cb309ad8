format: tutor-puzzle/1
title: Plover
grade: medium
effort: 74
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
