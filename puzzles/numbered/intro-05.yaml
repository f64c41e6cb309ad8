format: tutor-puzzle/1
title: Intro 5
grade: easy
effort: 15
board: |
  ##..
  .##.
  ####
  ####
  #.##
