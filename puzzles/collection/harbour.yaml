format: tutor-puzzle/3
title: Harbour
grade: easy
load: 11
seal: s755cc854
board: |
  ..##.
  .###.
  ###..
  #####
  .##..
