format: tutor-puzzle/3
title: Cedar
grade: medium
load: 83
seal: s7a24a504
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
