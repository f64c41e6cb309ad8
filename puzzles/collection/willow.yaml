format: tutor-puzzle/3
title: Willow
grade: easy
load: 41
seal: sd3028dee
board: |
  ###.....
  .#######
  ########
  ##..####
  .###..##
  .####...
  ...##...
