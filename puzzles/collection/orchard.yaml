format: tutor-puzzle/3
title: Orchard
grade: medium
load: 50
seal: sc8ad33ae
board: |
  ..##....
  .####...
  .####...
  ##.####.
  ########
  ##.##.##
