format: tutor-puzzle/3
title: 'Pieces and dead ends: a whole puzzle'
grade: easy
load: 61
seal: sf6430e34
board: |
  .##..###
  ###....#
  ###...##
  ###..###
  .#..###.
  .######.
  .#######
  ..#..##.
