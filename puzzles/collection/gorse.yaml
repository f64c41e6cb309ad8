format: tutor-puzzle/3
title: Gorse
grade: easy
load: 66
seal: s8c0cdc1e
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
