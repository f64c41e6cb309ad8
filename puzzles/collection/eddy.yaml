format: tutor-puzzle/3
title: Eddy
grade: medium
load: 38
seal: sa7c0adb4
board: |
  ###.....
  .##...#.
  .##.###.
  .#######
  ########
  ##.##...
