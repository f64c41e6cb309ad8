format: tutor-puzzle/3
title: Lagoon
grade: fiendish
load: 574
seal: s91548dc7
board: |
  ...#.....
  ..##.##..
  .###.##..
  ..##.####
  .#######.
  .#.######
  ##.##.###
  ########.
  ..###.##.
