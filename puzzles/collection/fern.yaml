format: tutor-puzzle/3
title: Fern
grade: intro
load: 18
seal: sbc95438c
board: |
  .###.###.
  .###.####
  #######..
  ..##.##..
  #####....
  ##.##....
  .##......
