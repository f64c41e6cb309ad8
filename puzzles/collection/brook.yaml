format: tutor-puzzle/3
title: Brook
grade: easy
load: 5
seal: s3c3f0baa
board: |
  .##.
  .##.
  ####
  ..##
