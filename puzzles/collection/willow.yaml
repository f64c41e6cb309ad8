format: tutor-puzzle/3
title: Willow
grade: easy
load: 36
seal: sa2283f58
board: |
  ###.....
  .#######
  ########
  ##..####
  .###..##
  .####...
  ...##...
