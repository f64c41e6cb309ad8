format: tutor-puzzle/1
title: Jasper
grade: easy
effort: 48
board: |
  ..###..
  #######
  #####..
  ##.##..
  ..#####
  .###.##
  .###...
  .####..
  ..####.
