format: tutor-puzzle/3
title: Badger
grade: easy
load: 74
seal: s3bc8b282
board: |
  .......#..
  ########..
  .########.
  ...##.###.
  ...##..###
  .####.####
  .####.###.
  ..##.####.
  .....##...
