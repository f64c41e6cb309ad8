format: tutor-puzzle/3
title: Nettle
grade: easy
load: 30
seal: s3afca4d8
board: |
  ....#..
  ....##.
  ..#####
  .######
  .##.##.
  ####.##
  ####.##
