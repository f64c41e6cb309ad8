format: tutor-puzzle/3
title: Knoll
grade: medium
load: 50
seal: sbf24c735
board: |
  ....####
  ...###..
  ...#####
  ....##..
  ..####..
  ..#####.
  #######.
  ####..#.
