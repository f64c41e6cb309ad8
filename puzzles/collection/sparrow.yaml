format: tutor-puzzle/3
title: Sparrow
grade: medium
load: 62
seal: s2f9acada
board: |
  .....####
  .....####
  ..###.##.
  ..######.
  ########.
  #.##.###.
  ..##..###
  ......##.
