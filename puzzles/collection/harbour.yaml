format: tutor-puzzle/3
title: Harbour
grade: easy
load: 11
seal: s6b10af23
board: |
  ..##.
  .###.
  ###..
  #####
  .##..
