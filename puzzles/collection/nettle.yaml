format: tutor-puzzle/3
title: Nettle
grade: easy
load: 32
seal: sb8bfd126
board: |
  ....#..
  ....##.
  ..#####
  .######
  .##.##.
  ####.##
  ####.##
