format: tutor-puzzle/1
title: Glacier
grade: intro
effort: 15
board: |
  .....#.....
  ...###.##..
  ..#######..
  ..###.##.##
  ###...#####
  .##..###.##
  ..#..####..
