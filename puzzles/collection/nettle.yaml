format: tutor-puzzle/3
title: Nettle
grade: easy
load: 30
seal: sa5101e3c
board: |
  ....#..
  ....##.
  ..#####
  .######
  .##.##.
  ####.##
  ####.##
