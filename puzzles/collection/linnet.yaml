format: tutor-puzzle/3
title: Linnet
grade: medium
load: 46
seal: s4bb26544
board: |
  #####..
  ######.
  .##.##.
  ....###
  ..###..
  .#####.
  .######
  .###...
