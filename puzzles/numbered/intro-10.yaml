format: tutor-puzzle/1
title: Intro 10
grade: medium
effort: 20
board: |
  ###...
  ###.##
  ######
  #.###.
  ...##.
