format: tutor-puzzle/3
title: Eddy
grade: easy
load: 38
seal: s28bbadd2
board: |
  ###.....
  .##...#.
  .##.###.
  .#######
  ########
  ##.##...
