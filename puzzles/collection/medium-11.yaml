format: tutor-puzzle/1
title: Medium 11
grade: medium
effort: 211
board: |
  ##..####
  .#######
  #####...
  ########
  ####.##.
  #####...
  ..###...
