format: tutor-puzzle/3
title: Orchard
grade: medium
load: 50
seal: s75b1e587
board: |
  ..##....
  .####...
  .####...
  ##.####.
  ########
  ##.##.##
