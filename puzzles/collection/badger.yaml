format: tutor-puzzle/1
title: Badger
grade: easy
effort: 77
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
