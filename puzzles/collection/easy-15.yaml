format: tutor-puzzle/1
title: Easy 15
grade: easy
effort: 71
board: |
  ..#####
  ..#####
  ..####.
  ##..###
  ####.##
  #######
  .###...
