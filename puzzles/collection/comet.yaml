format: tutor-puzzle/1
title: Comet
grade: fiendish
effort: 2023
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
