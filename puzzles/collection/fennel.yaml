format: tutor-puzzle/3
title: Fennel
grade: easy
load: 43
seal: sf99d8298
board: |
  .#.###
  ######
  ###...
  .####.
  ..####
  .#####
  ..####
  .#####
