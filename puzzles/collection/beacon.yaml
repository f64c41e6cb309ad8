format: tutor-puzzle/3
title: Beacon
grade: intro
load: 18
seal: s148a5340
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
