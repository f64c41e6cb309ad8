format: tutor-puzzle/3
title: Sorrel
grade: intro
load: 7
seal: sc55be2bf
board: |
  ##.####
  ######.
  .####..
  .#.##..
  ...#...
