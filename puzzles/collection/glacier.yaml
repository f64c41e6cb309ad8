format: tutor-puzzle/3
title: Glacier
grade: intro
load: 23
seal: s0d3684aa
board: |
  .....#.....
  ...###.##..
  ..#######..
  ..###.##.##
  ###...#####
  .##..###.##
  ..#..####..
