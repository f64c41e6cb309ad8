format: tutor-puzzle/3
title: Orchard
grade: medium
load: 52
seal: s9180127d
board: |
  ..##....
  .####...
  .####...
  ##.####.
  ########
  ##.##.##
