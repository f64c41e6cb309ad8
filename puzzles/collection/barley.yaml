format: tutor-puzzle/3
title: Barley
grade: easy
load: 26
seal: sb937b914
board: |
  .....##
  .##.###
  .##.##.
  #######
  ..#####
  ....##.
