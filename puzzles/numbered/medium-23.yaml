format: tutor-puzzle/1
title: Medium 23
grade: fiendish
effort: 304
board: |
  #########
  .#####.##
  .#####.##
  ####.####
  .######..
  ##..##.##
  ##..#####
  .#..##.##
  ...#####.
