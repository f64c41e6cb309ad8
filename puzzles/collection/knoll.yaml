format: tutor-puzzle/3
title: Knoll
grade: medium
load: 50
seal: s956eda11
board: |
  ....####
  ...###..
  ...#####
  ....##..
  ..####..
  ..#####.
  #######.
  ####..#.
