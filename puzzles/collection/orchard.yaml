format: tutor-puzzle/1
title: Orchard
grade: medium
effort: 62
board: |
  ..##....
  .####...
  .####...
  ##.####.
  ########
  ##.##.##
