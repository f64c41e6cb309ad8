format: tutor-puzzle/1
title: Rowan
grade: intro
effort: 5
board: |
  ##..#
  #####
  .####
  ....#
  ...##
