format: tutor-lesson/1
title: "A pattern: four in a row"
rules: [row-of-four]
after: no-room
idea: A string of four cells in a row can only be the I, the L or the Y.
text: |
  The fifth cell goes on the end for the I, beside an end for the L, and beside the middle for the Y.

  Look at which of those three pieces are free, and where the walls are. Often just one way is left.
task: Find four in a row with one way left, and finish that piece.
