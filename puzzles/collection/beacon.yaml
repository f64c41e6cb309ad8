format: tutor-puzzle/3
title: Beacon
grade: intro
load: 19
seal: s94e940fb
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
