format: tutor-puzzle/3
title: Fern
grade: easy
load: 21
seal: s10ca159b
board: |
  .###.###.
  .###.####
  #######..
  ..##.##..
  #####....
  ##.##....
  .##......
