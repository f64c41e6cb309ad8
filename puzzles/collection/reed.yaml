format: tutor-puzzle/3
title: Reed
grade: medium
load: 49
seal: s8f4bdc60
board: |
  .###...
  .###.##
  ###..##
  ######.
  ######.
  ###....
  .##....
