format: tutor-puzzle/1
title: Medium 8
grade: medium
effort: 292
board: |
  .###...
  #####..
  #######
  ###...#
  ..#####
  ######.
  ##.###.
