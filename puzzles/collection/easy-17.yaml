format: tutor-puzzle/1
title: Easy 17
grade: easy
effort: 109
board: |
  #.##...
  #####..
  ######.
  ##..###
  #..####
  .######
  ####..#
