format: tutor-puzzle/3
title: Jasper
grade: easy
load: 50
seal: sdfe8ba50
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
