format: tutor-puzzle/1
title: Eddy
grade: easy
effort: 40
board: |
  ###.....
  .##...#.
  .##.###.
  .#######
  ########
  ##.##...
