format: tutor-puzzle/3
title: Linnet
grade: medium
load: 48
seal: s3d56670b
board: |
  #####..
  ######.
  .##.##.
  ....###
  ..###..
  .#####.
  .######
  .###...
