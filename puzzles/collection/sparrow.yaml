format: tutor-puzzle/3
title: Sparrow
grade: medium
load: 61
seal: s1ba1f988
board: |
  .....####
  .....####
  ..###.##.
  ..######.
  ########.
  #.##.###.
  ..##..###
  ......##.
