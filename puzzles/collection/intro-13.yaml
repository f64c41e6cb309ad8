format: tutor-puzzle/1
title: Intro 13
grade: intro
effort: 22
board: |
  ######
  ####..
  .###..
  .###..
  ..####
  ###.##
