format: tutor-puzzle/1
title: Hard 6
grade: fiendish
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
