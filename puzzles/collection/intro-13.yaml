format: tutor-puzzle/1
title: Intro 13
grade: intro
effort: 23
board: |
  ######
  ####..
  .###..
  .###..
  ..####
  ###.##
