format: tutor-puzzle/1
title: Medium 8
grade: fiendish
effort: 292
board: |
  .###...
  #####..
  #######
  ###...#
  ..#####
  ######.
  ##.###.
