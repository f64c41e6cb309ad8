format: tutor-puzzle/1
title: Intro 17
grade: easy
effort: 35
board: |
  ######
  ######
  ..#..#
  #####.
  ######
  ###.##
