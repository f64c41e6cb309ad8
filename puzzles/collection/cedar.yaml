format: tutor-puzzle/3
title: Cedar
grade: medium
load: 82
seal: s978432cd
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
