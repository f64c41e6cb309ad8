format: tutor-puzzle/1
title: Medium 23
grade: medium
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
