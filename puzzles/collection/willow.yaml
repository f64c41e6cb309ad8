format: tutor-puzzle/1
title: Willow
grade: easy
effort: 50
board: |
  ###.....
  .#######
  ########
  ##..####
  .###..##
  .####...
  ...##...
