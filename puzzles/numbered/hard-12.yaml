format: tutor-puzzle/1
title: Hard 12
grade: fiendish
effort: 1404
board: |
  ....#####
  ...###.##
  ##..#.##.
  ########.
  #########
  ####..###
  .#..#####
  ...######
  ...#..###
