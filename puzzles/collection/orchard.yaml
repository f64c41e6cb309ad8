format: tutor-puzzle/3
title: Orchard
grade: medium
load: 50
seal: s74f1c4bc
board: |
  ..##....
  .####...
  .####...
  ##.####.
  ########
  ##.##.##
