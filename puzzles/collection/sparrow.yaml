format: tutor-puzzle/3
title: Sparrow
grade: medium
load: 66
seal: s833f73a4
board: |
  .....####
  .....####
  ..###.##.
  ..######.
  ########.
  #.##.###.
  ..##..###
  ......##.
