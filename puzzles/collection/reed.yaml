format: tutor-puzzle/3
title: Reed
grade: medium
load: 46
seal: s0e45f317
board: |
  .###...
  .###.##
  ###..##
  ######.
  ######.
  ###....
  .##....
