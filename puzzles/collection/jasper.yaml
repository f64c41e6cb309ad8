format: tutor-puzzle/3
title: Jasper
grade: medium
load: 50
seal: s5fb2dcda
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
