format: tutor-puzzle/3
title: Brook
grade: easy
load: 5
seal: sd4ce2530
board: |
  .##.
  .##.
  ####
  ..##
