format: tutor-puzzle/3
title: Flint
grade: medium
load: 27
seal: s39658f05
board: |
  ######.
  ######.
  ######.
  ...#.##
  ...#.##
  ...#...
