format: tutor-lesson/1
title: "Four in a row"
rules: [row-of-four]
after: just-enough-room
idea: With the I, L and Y gone, no string has four cells in a row.
text: |
  Only the I, the L and the Y have four cells in a row. Once all three are gone, a row of three cannot grow any
  longer.

  Its ends get walls, so it has to grow sideways.
task: Find the pattern, turned or flipped, and put up its wall.
