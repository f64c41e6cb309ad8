format: tutor-puzzle/3
title: Comet
grade: fiendish
load: 1332
seal: seb976641
board: |
  ###.......
  ####......
  ####....##
  #######.##
  ##..###.##
  ##########
  ..##.####.
  ....####..
  ..######..
  ...#####..
