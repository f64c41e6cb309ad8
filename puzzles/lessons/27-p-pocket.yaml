format: tutor-lesson/1
title: "No second P"
rules: [p-pocket, flat-p-pocket]
after: no-room
idea: With the P gone, a join that would shut in a P is out.
text: |
  A pocket of three cells, with the two cells at its mouth, may have just the shape of a P. Joining those two would
  make the pocket join them too.

  If the P is gone, the mouth gets a wall.
task: Find the pattern, turned or flipped, and put up its wall.
