format: tutor-puzzle/1
title: Fern
grade: intro
effort: 14
board: |
  .###.###.
  .###.####
  #######..
  ..##.##..
  #####....
  ##.##....
  .##......
