format: tutor-puzzle/3
title: Beacon
grade: intro
load: 18
seal: sf1c5dc41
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
