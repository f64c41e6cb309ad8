format: tutor-puzzle/3
title: Canyon
grade: intro
load: 5
seal: sd0a00f02
board: |
  .##...
  .##.##
  ######
  ..##..
  ..#...
