format: tutor-puzzle/3
title: Comet
grade: fiendish
load: 1332
seal: s9cd8a7d8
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
