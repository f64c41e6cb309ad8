format: tutor-puzzle/1
title: Canyon
grade: intro
effort: 4
board: |
  .##...
  .##.##
  ######
  ..##..
  ..#...
