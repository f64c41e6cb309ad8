format: tutor-puzzle/1
title: Beacon
grade: intro
effort: 10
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
