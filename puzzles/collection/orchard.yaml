format: tutor-puzzle/3
title: Orchard
grade: medium
load: 51
seal: s545fbbb2
board: |
  ..##....
  .####...
  .####...
  ##.####.
  ########
  ##.##.##
