format: tutor-puzzle/3
title: Cricket
grade: intro
load: 9
seal: sc9b033a8
board: |
  .##.....
  .####..#
  ..###..#
  ###...##
  .##..###
  ..#####.
  ..##.##.
