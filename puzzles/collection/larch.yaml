format: tutor-puzzle/1
title: Larch
grade: easy
effort: 31
board: |
  ..#...##
  ..######
  #######.
  .###.###
  .....###
