format: tutor-puzzle/3
title: Fern
grade: intro
load: 20
seal: se4c6252e
board: |
  .###.###.
  .###.####
  #######..
  ..##.##..
  #####....
  ##.##....
  .##......
