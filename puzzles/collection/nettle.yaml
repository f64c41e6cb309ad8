format: tutor-puzzle/1
title: Nettle
grade: easy
effort: 44
board: |
  ....#..
  ....##.
  ..#####
  .######
  .##.##.
  ####.##
  ####.##
