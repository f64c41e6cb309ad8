format: tutor-puzzle/3
title: Fennel
grade: easy
load: 43
seal: s07b1daa3
board: |
  .#.###
  ######
  ###...
  .####.
  ..####
  .#####
  ..####
  .#####
