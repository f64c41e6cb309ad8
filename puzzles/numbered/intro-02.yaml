format: tutor-puzzle/1
title: Intro 2
grade: easy
effort: 10
board: |
  ..###
  ....#
  #####
  #####
  .#...
