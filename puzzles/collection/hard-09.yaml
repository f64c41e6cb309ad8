format: tutor-puzzle/1
title: Hard 9
grade: hard
effort: 1354
board: |
  ...######
  ...######
  .###...##
  .####..##
  ########.
  .#..#####
  ##...####
  ##..#####
