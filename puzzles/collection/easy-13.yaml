format: tutor-puzzle/1
title: Easy 13
grade: easy
effort: 77
board: |
  ..#..##
  ..#####
  ..####.
  ..#####
  ####.##
  #######
