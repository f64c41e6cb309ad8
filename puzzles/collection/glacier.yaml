format: tutor-puzzle/3
title: Glacier
grade: easy
load: 28
seal: sc25874fc
board: |
  .....#.....
  ...###.##..
  ..#######..
  ..###.##.##
  ###...#####
  .##..###.##
  ..#..####..
