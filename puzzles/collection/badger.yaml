format: tutor-puzzle/3
title: Badger
grade: easy
load: 68
seal: s85a0413e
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
