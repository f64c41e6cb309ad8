format: tutor-puzzle/1
title: Intro 5
grade: intro
effort: 15
board: |
  ##..
  .##.
  ####
  ####
  #.##
