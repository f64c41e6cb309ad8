format: tutor-puzzle/3
title: Rowan
grade: intro
load: 6
seal: sdfe533a8
board: |
  ##..#
  #####
  .####
  ....#
  ...##
