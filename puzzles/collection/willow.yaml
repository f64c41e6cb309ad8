format: tutor-puzzle/3
title: Willow
grade: easy
load: 44
seal: s049eade2
board: |
  ###.....
  .#######
  ########
  ##..####
  .###..##
  .####...
  ...##...
