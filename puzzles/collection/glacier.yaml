format: tutor-puzzle/3
title: Glacier
grade: easy
load: 25
seal: s51a602cc
board: |
  .....#.....
  ...###.##..
  ..#######..
  ..###.##.##
  ###...#####
  .##..###.##
  ..#..####..
