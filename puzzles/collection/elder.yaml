format: tutor-puzzle/3
title: Elder
grade: easy
load: 34
seal: s48c91dea
board: |
  ...###..
  #.######
  ####.###
  .##.####
  ...#####
  ...##.##
  ...##...
  ....#...
