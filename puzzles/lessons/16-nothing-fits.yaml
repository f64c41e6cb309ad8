format: tutor-lesson/1
title: "A dead end: nothing fits"
rules: [nothing-fits]
dead_end: true
idea: A string with no way left to become a piece is a dead end.
text: |
  A string's ways can fail for different reasons: one needs a piece that is taken, and another closes off an area
  that cannot be filled.

  Go through them all. If none is left, the position is a dead end.
task: This position is a dead end. Point to the string over which nothing fits.
