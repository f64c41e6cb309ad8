format: tutor-puzzle/3
title: Eddy
grade: easy
load: 35
seal: sdfd05864
board: |
  ###.....
  .##...#.
  .##.###.
  .#######
  ########
  ##.##...
