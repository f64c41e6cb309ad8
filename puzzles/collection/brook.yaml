format: tutor-puzzle/1
title: Brook
grade: intro
effort: 4
board: |
  .##.
  .##.
  ####
  ..##
