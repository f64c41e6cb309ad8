format: tutor-puzzle/1
title: Hard 12
grade: hard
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
