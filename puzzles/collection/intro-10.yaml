format: tutor-puzzle/1
title: Intro 10
grade: intro
effort: 20
board: |
  ###...
  ###.##
  ######
  #.###.
  ...##.
