format: tutor-puzzle/3
title: Elder
grade: easy
load: 35
seal: sb6bfcef1
board: |
  ...###..
  #.######
  ####.###
  .##.####
  ...#####
  ...##.##
  ...##...
  ....#...
