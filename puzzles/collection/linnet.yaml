format: tutor-puzzle/3
title: Linnet
grade: medium
load: 53
seal: sbea45c42
board: |
  #####..
  ######.
  .##.##.
  ....###
  ..###..
  .#####.
  .######
  .###...
