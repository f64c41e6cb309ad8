format: tutor-puzzle/3
title: Barley
grade: easy
load: 24
seal: sb23af8bb
board: |
  .....##
  .##.###
  .##.##.
  #######
  ..#####
  ....##.
