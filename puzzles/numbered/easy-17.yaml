format: tutor-puzzle/1
title: Easy 17
grade: hard
effort: 109
board: |
  #.##...
  #####..
  ######.
  ##..###
  #..####
  .######
  ####..#
