format: tutor-puzzle/1
title: Medium 11
grade: fiendish
effort: 211
board: |
  ##..####
  .#######
  #####...
  ########
  ####.##.
  #####...
  ..###...
