format: tutor-puzzle/3
title: Sparrow
grade: medium
load: 65
seal: sdcfc348d
board: |
  .....####
  .....####
  ..###.##.
  ..######.
  ########.
  #.##.###.
  ..##..###
  ......##.
