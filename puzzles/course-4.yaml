format: tutor-puzzle/3
title: 'Pieces and dead ends: a whole puzzle'
grade: medium
load: 66
seal: s6575469a
board: |
  .##..###
  ###....#
  ###...##
  ###..###
  .#..###.
  .######.
  .#######
  ..#..##.
