format: tutor-puzzle/1
title: Intro 4
grade: intro
effort: 13
board: |
  ##.##
  #####
  .####
  .##..
