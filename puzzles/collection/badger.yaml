format: tutor-puzzle/3
title: Badger
grade: easy
load: 73
seal: sd5f1c206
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
