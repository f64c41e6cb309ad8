format: tutor-puzzle/3
title: Willow
grade: easy
load: 43
seal: sb1f076b8
board: |
  ###.....
  .#######
  ########
  ##..####
  .###..##
  .####...
  ...##...
