format: tutor-lesson/1
title: "Wells and notches"
rules: [deep-well, notch]
after: just-enough-room
idea: With the I and L gone, a tip cannot run along a wall and leave the cell beside it.
text: |
  A tip beside a long wall would like to run straight along it, as the I and the L do. Any other piece that passes the
  cell beside it cuts that cell off.

  So once the I and the L are gone, it takes that cell.
task: Find the pattern, turned or flipped, and make its join.
