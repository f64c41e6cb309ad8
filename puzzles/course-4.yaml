format: tutor-puzzle/3
title: 'Pieces and dead ends: a whole puzzle'
grade: easy
load: 61
seal: s61c1f39a
board: |
  .##..###
  ###....#
  ###...##
  ###..###
  .#..###.
  .######.
  .#######
  ..#..##.
