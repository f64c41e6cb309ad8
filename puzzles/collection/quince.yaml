format: tutor-puzzle/3
title: Quince
grade: fiendish
load: 296
seal: sdf558b30
board: |
  .#...####
  .#..###..
  .#.######
  #########
  ####.###.
  ###.####.
  ..######.
  .####..#.
