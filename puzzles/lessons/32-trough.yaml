format: tutor-lesson/1
title: "Troughs and side doors"
rules: [trough, side-door]
after: just-enough-room
idea: With the T gone, three cells in a row cannot be filled from the middle alone.
text: |
  If both ends of a row of three are blind, the piece that comes in at the middle takes them both. That makes it the
  T.

  Once the T is gone, an end that is still open has to stay open, and join the cell beyond.
task: Find the pattern, turned or flipped, and make its join.
