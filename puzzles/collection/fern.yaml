format: tutor-puzzle/3
title: Fern
grade: easy
load: 19
seal: s43b9a34e
board: |
  .###.###.
  .###.####
  #######..
  ..##.##..
  #####....
  ##.##....
  .##......
