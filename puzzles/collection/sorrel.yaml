format: tutor-puzzle/3
title: Sorrel
grade: intro
load: 7
seal: s1ad42151
board: |
  ##.####
  ######.
  .####..
  .#.##..
  ...#...
