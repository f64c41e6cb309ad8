format: tutor-puzzle/3
title: Lagoon
grade: fiendish
load: 551
seal: se58742b7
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
