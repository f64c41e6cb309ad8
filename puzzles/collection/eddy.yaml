format: tutor-puzzle/3
title: Eddy
grade: easy
load: 36
seal: s389cb783
board: |
  ###.....
  .##...#.
  .##.###.
  .#######
  ########
  ##.##...
