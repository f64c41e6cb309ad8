format: tutor-puzzle/3
title: Cedar
grade: medium
load: 90
seal: sfb2ee8bf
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
