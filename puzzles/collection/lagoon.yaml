format: tutor-puzzle/1
title: Lagoon
grade: fiendish
effort: 611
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
