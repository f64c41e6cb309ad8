format: tutor-puzzle/1
title: Cricket
grade: intro
effort: 8
board: |
  .##.....
  .####..#
  ..###..#
  ###...##
  .##..###
  ..#####.
  ..##.##.
