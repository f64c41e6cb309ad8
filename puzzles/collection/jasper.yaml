format: tutor-puzzle/3
title: Jasper
grade: medium
load: 48
seal: sb1f88de8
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
