format: tutor-puzzle/3
title: Flint
grade: medium
load: 25
seal: s849ab7ea
board: |
  ######.
  ######.
  ######.
  ...#.##
  ...#.##
  ...#...
