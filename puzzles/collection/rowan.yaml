format: tutor-puzzle/3
title: Rowan
grade: intro
load: 6
seal: s5e90dfe7
board: |
  ##..#
  #####
  .####
  ....#
  ...##
