format: tutor-puzzle/3
title: Cricket
grade: easy
load: 9
seal: s5958abc1
board: |
  .##.....
  .####..#
  ..###..#
  ###...##
  .##..###
  ..#####.
  ..##.##.
