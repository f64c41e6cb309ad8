format: tutor-puzzle/1
title: Cedar
grade: medium
effort: 88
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
