format: tutor-puzzle/3
title: Gorse
grade: easy
load: 68
seal: s62c8d0f0
board: |
  ..#####..
  ..#######
  #########
  .###.....
  .##......
  .###.....
  .########
  ##..#####
  .......#.
