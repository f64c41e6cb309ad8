format: tutor-puzzle/1
title: Intro 17
grade: intro
effort: 35
board: |
  ######
  ######
  ..#..#
  #####.
  ######
  ###.##
