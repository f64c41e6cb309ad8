format: tutor-puzzle/3
title: Lagoon
grade: fiendish
load: 580
seal: s69efb56a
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
