format: tutor-puzzle/3
title: Fennel
grade: easy
load: 43
seal: sd78d5a17
board: |
  .#.###
  ######
  ###...
  .####.
  ..####
  .#####
  ..####
  .#####
