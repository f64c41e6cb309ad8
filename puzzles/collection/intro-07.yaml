format: tutor-puzzle/1
title: Intro 7
grade: intro
effort: 14
board: |
  ..##..
  ######
  ##..##
  ..####
  .####.
