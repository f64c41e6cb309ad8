format: tutor-puzzle/3
title: Badger
grade: easy
load: 66
seal: sbe05bc2b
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
