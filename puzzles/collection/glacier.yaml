format: tutor-puzzle/3
title: Glacier
grade: easy
load: 26
seal: s87cbf1da
board: |
  .....#.....
  ...###.##..
  ..#######..
  ..###.##.##
  ###...#####
  .##..###.##
  ..#..####..
