format: tutor-puzzle/1
title: Intro 2
grade: intro
effort: 10
board: |
  ..###
  ....#
  #####
  #####
  .#...
