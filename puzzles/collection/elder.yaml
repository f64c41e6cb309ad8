format: tutor-puzzle/3
title: Elder
grade: easy
load: 34
seal: sa2951858
board: |
  ...###..
  #.######
  ####.###
  .##.####
  ...#####
  ...##.##
  ...##...
  ....#...
