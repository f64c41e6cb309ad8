format: tutor-puzzle/3
title: Quince
grade: fiendish
load: 295
seal: sec5899ec
board: |
  .#...####
  .#..###..
  .#.######
  #########
  ####.###.
  ###.####.
  ..######.
  .####..#.
