format: tutor-puzzle/3
title: Jasper
grade: easy
load: 52
seal: s8d4f732f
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
