format: tutor-puzzle/3
title: Sparrow
grade: medium
load: 64
seal: s3379814f
board: |
  .....####
  .....####
  ..###.##.
  ..######.
  ########.
  #.##.###.
  ..##..###
  ......##.
