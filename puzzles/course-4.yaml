format: tutor-puzzle/3
title: 'Pieces and dead ends: a whole puzzle'
grade: easy
load: 65
seal: sb9e5bd00
board: |
  .##..###
  ###....#
  ###...##
  ###..###
  .#..###.
  .######.
  .#######
  ..#..##.
