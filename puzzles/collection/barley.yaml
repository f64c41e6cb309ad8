format: tutor-puzzle/3
title: Barley
grade: easy
load: 25
seal: sd1ca630b
board: |
  .....##
  .##.###
  .##.##.
  #######
  ..#####
  ....##.
