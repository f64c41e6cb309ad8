format: tutor-puzzle/3
title: Cedar
grade: medium
load: 92
seal: s5166ed6d
board: |
  .#####...
  .######..
  ..##.###.
  ......###
  ......###
  ####.###.
  #########
  ######...
  ....###..
  ....###..
