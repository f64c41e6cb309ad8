format: tutor-puzzle/3
title: Elder
grade: easy
load: 36
seal: s05a431a5
board: |
  ...###..
  #.######
  ####.###
  .##.####
  ...#####
  ...##.##
  ...##...
  ....#...
