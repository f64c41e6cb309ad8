format: tutor-puzzle/1
title: Sorrel
grade: intro
effort: 7
board: |
  ##.####
  ######.
  .####..
  .#.##..
  ...#...
