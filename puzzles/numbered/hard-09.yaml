format: tutor-puzzle/1
title: Hard 9
grade: fiendish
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
