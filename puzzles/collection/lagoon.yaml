format: tutor-puzzle/3
title: Lagoon
grade: fiendish
load: 577
seal: sf5551d8f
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
