format: tutor-puzzle/3
title: Cricket
grade: easy
load: 9
seal: s99c2c65d
board: |
  .##.....
  .####..#
  ..###..#
  ###...##
  .##..###
  ..#####.
  ..##.##.
