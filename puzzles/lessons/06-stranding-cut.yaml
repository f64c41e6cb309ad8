format: tutor-lesson/1
title: Cuts that strand an area
rules: [stranding-cut]
idea: If a wall would close off an area that is no multiple of 5, there is no wall.
text: |
  Pieces fill an area only if it has 5, 10, 15 or some other multiple of five cells.

  Find a place where one wall would cut the board in two, and count one side. If that is no multiple of 5, some
  piece has to cross there, so the two cells join.
task: Find an edge where a wall would strand an area, and join across it.
