format: tutor-lesson/1
title: "A dead end: checkerboard colours"
rules: [colours]
dead_end: true
paints: true
idea: Paint every second cell dark. If the pieces cannot cover just that many dark cells, there is no tiling.
text: |
  Take two opposite corners off a chessboard, and try to cover it with dominoes. Each domino covers one dark cell and
  one light. But both corners had the same colour, so the two colours no longer match in number.

  The same works for other pieces. Every pentomino covers three cells of one colour and two of the other, except the
  X, which covers four and one. An area that is more lopsided than its pieces can be is a dead end.
task: The open cells cannot be tiled. Paint some of them dark, so that counting the dark cells shows why.
