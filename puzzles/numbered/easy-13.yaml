format: tutor-puzzle/1
title: Easy 13
grade: medium
effort: 77
board: |
  ..#..##
  ..#####
  ..####.
  ..#####
  ####.##
  #######
