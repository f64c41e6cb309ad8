format: tutor-puzzle/3
title: Comet
grade: fiendish
load: 1692
seal: sd28aed36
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
