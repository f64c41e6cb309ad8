format: tutor-puzzle/3
title: Sorrel
grade: intro
load: 8
seal: s33747e04
board: |
  ##.####
  ######.
  .####..
  .#.##..
  ...#...
