format: tutor-puzzle/1
title: Flint
grade: medium
effort: 32
board: |
  ######.
  ######.
  ######.
  ...#.##
  ...#.##
  ...#...
