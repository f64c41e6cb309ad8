format: tutor-puzzle/3
title: Quince
grade: fiendish
load: 323
seal: s70e390f7
board: |
  .#...####
  .#..###..
  .#.######
  #########
  ####.###.
  ###.####.
  ..######.
  .####..#.
