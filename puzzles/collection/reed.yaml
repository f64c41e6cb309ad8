format: tutor-puzzle/3
title: Reed
grade: medium
load: 44
seal: sc52f8171
board: |
  .###...
  .###.##
  ###..##
  ######.
  ######.
  ###....
  .##....
