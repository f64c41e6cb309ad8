format: tutor-puzzle/1
title: Intro 13
grade: easy
effort: 22
board: |
  ######
  ####..
  .###..
  .###..
  ..####
  ###.##
