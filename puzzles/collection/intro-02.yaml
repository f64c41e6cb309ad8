format: tutor-puzzle/1
title: Intro 2
grade: intro
effort: 8
board: |
  ..###
  ....#
  #####
  #####
  .#...
