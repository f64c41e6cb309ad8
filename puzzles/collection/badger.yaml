format: tutor-puzzle/3
title: Badger
grade: medium
load: 94
seal: s1e2e85d9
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
