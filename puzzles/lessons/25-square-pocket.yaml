format: tutor-lesson/1
title: "No second block"
rules: [square-pocket, square-corner]
after: no-room
idea: With the P gone, a join that would make a 2x2 block is out.
text: |
  Once the P is gone, no other string may hold a 2x2 block. Look for a join that would trap cells, and so make one. It
  gets a wall.

  This is by far the commonest pattern. Look for it wherever the edge of the board sticks out by two cells.
task: Find the pattern, turned or flipped, and put up its wall.
