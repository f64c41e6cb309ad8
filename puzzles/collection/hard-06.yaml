format: tutor-puzzle/1
title: Hard 6
grade: hard
effort: 691
board: |
  .#....##
  ###..###
  ###.####
  #######.
  ..######
  .#######
  .######.
  ..#.##..
