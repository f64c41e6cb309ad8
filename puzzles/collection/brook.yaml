format: tutor-puzzle/3
title: Brook
grade: intro
load: 5
seal: sdbc324d1
board: |
  .##.
  .##.
  ####
  ..##
