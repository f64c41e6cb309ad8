format: tutor-puzzle/3
title: Sorrel
grade: intro
load: 7
seal: sa4bc2122
board: |
  ##.####
  ######.
  .####..
  .#.##..
  ...#...
