format: tutor-puzzle/1
title: Easy 15
grade: medium
effort: 71
board: |
  ..#####
  ..#####
  ..####.
  ##..###
  ####.##
  #######
  .###...
