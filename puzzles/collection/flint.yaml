format: tutor-puzzle/3
title: Flint
grade: medium
load: 26
seal: sba868e53
board: |
  ######.
  ######.
  ######.
  ...#.##
  ...#.##
  ...#...
