format: tutor-puzzle/1
title: Easy 3
grade: easy
effort: 44
board: |
  ..###.
  #####.
  ######
  ###.##
  .#....
