format: tutor-puzzle/3
title: Brook
grade: intro
load: 5
seal: s358b0ee4
board: |
  .##.
  .##.
  ####
  ..##
