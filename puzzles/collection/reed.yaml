format: tutor-puzzle/3
title: Reed
grade: medium
load: 43
seal: s0907e24a
board: |
  .###...
  .###.##
  ###..##
  ######.
  ######.
  ###....
  .##....
