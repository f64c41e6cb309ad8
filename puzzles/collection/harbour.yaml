format: tutor-puzzle/3
title: Harbour
grade: easy
load: 13
seal: sbbeda6cf
board: |
  ..##.
  .###.
  ###..
  #####
  .##..
