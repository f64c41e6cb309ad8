format: tutor-puzzle/3
title: Cedar
grade: medium
load: 91
seal: s5b445a68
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
