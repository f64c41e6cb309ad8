format: tutor-puzzle/3
title: Canyon
grade: intro
load: 5
seal: s52277719
board: |
  .##...
  .##.##
  ######
  ..##..
  ..#...
