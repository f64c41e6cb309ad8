format: tutor-puzzle/1
title: 'Pieces and dead ends: a whole puzzle'
grade: easy
effort: 45
board: |
  .##..###
  ###....#
  ###...##
  ###..###
  .#..###.
  .######.
  .#######
  ..#..##.
