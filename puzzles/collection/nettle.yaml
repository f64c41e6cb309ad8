format: tutor-puzzle/3
title: Nettle
grade: easy
load: 30
seal: se8160921
board: |
  ....#..
  ....##.
  ..#####
  .######
  .##.##.
  ####.##
  ####.##
