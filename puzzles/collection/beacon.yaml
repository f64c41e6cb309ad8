format: tutor-puzzle/3
title: Beacon
grade: intro
load: 18
seal: sdef1c28c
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
