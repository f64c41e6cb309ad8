format: tutor-puzzle/3
title: Beacon
grade: intro
load: 18
seal: sedad8d97
board: |
  ...##.
  .####.
  ...##.
  ..####
  ....##
  ##.##.
  ######
  ####..
  #..#..
