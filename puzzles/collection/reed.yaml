format: tutor-puzzle/1
title: Reed
grade: medium
effort: 58
board: |
  .###...
  .###.##
  ###..##
  ######.
  ######.
  ###....
  .##....
