format: tutor-puzzle/1
title: Intro 10
grade: easy
effort: 20
board: |
  ###...
  ###.##
  ######
  #.###.
  ...##.
