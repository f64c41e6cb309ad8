format: tutor-puzzle/1
title: Intro 5
grade: intro
effort: 21
board: |
  ##..
  .##.
  ####
  ####
  #.##
