format: tutor-puzzle/1
title: Intro 7
grade: intro
effort: 19
board: |
  ..##..
  ######
  ##..##
  ..####
  .####.
