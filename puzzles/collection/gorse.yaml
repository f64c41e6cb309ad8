format: tutor-puzzle/3
title: Gorse
grade: easy
load: 62
seal: s41c177d1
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
