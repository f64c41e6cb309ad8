format: tutor-puzzle/3
title: Flint
grade: medium
load: 26
seal: sf93cf79c
board: |
  ######.
  ######.
  ######.
  ...#.##
  ...#.##
  ...#...
