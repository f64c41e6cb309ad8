format: tutor-puzzle/3
title: Canyon
grade: intro
load: 5
seal: s37072140
board: |
  .##...
  .##.##
  ######
  ..##..
  ..#...
