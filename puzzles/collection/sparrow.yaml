format: tutor-puzzle/1
title: Sparrow
grade: medium
effort: 64
board: |
  .....####
  .....####
  ..###.##.
  ..######.
  ########.
  #.##.###.
  ..##..###
  ......##.
