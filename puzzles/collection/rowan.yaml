format: tutor-puzzle/3
title: Rowan
grade: intro
load: 6
seal: sa16f08f8
board: |
  ##..#
  #####
  .####
  ....#
  ...##
