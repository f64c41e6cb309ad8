format: tutor-puzzle/1
title: Intro 4
grade: easy
effort: 13
board: |
  ##.##
  #####
  .####
  .##..
