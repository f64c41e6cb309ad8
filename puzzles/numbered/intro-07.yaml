format: tutor-puzzle/1
title: Intro 7
grade: easy
effort: 14
board: |
  ..##..
  ######
  ##..##
  ..####
  .####.
