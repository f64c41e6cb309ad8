format: tutor-puzzle/3
title: Glacier
grade: easy
load: 26
seal: s6c5aded1
board: |
  .....#.....
  ...###.##..
  ..#######..
  ..###.##.##
  ###...#####
  .##..###.##
  ..#..####..
