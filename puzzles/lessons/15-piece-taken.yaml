format: tutor-lesson/1
title: "A dead end: the piece is taken"
rules: [piece-taken]
dead_end: true
group: Pieces and dead ends
idea: A string whose every way needs a piece that is already taken is a dead end.
text: |
  This is the commonest dead end of all. A corner of the board leaves room for just one or two shapes, and those lie
  elsewhere already.

  Keep an eye on the pieces that are used. The P, the L and the Y fit almost anywhere, so they tend to be wanted
  twice.
task: This position is a dead end. Point to the string whose pieces are all taken.
