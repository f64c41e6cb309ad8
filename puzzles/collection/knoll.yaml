format: tutor-puzzle/3
title: Knoll
grade: medium
load: 49
seal: sbb6977e0
board: |
  ....####
  ...###..
  ...#####
  ....##..
  ..####..
  ..#####.
  #######.
  ####..#.
