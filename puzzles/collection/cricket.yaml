format: tutor-puzzle/3
title: Cricket
grade: intro
load: 10
seal: sd21fc8dc
board: |
  .##.....
  .####..#
  ..###..#
  ###...##
  .##..###
  ..#####.
  ..##.##.
