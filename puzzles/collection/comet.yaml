format: tutor-puzzle/3
title: Comet
grade: fiendish
load: 1239
seal: s31e10242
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
