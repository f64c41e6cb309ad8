format: tutor-puzzle/3
title: Lagoon
grade: fiendish
load: 550
seal: sda19669b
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
