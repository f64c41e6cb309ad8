format: tutor-puzzle/3
title: Harbour
grade: easy
load: 11
seal: s9b4c7c39
board: |
  ..##.
  .###.
  ###..
  #####
  .##..
