format: tutor-puzzle/1
title: Medium 23
grade: medium
effort: 251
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
