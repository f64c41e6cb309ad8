format: tutor-puzzle/3
title: Quince
grade: fiendish
load: 324
seal: s85e710e2
board: |
  .#...####
  .#..###..
  .#.######
  #########
  ####.###.
  ###.####.
  ..######.
  .####..#.
