format: tutor-puzzle/3
title: Jasper
grade: medium
load: 50
seal: sb50d15f2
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
