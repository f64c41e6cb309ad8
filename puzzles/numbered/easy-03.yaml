format: tutor-puzzle/1
title: Easy 3
grade: hard
effort: 44
board: |
  ..###.
  #####.
  ######
  ###.##
  .#....
