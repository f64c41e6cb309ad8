format: tutor-lesson/1
title: "The block"
rules: [block]
group: Patterns
after: no-room
idea: A string that holds a 2x2 block is the P.
text: |
  A pattern is a small shape that you learn by sight, so that you need not work it out each time. It holds however it
  is turned or flipped, and whatever lies round it.

  The first is the block. Only one pentomino has four cells in a square. So such a string uses up the P, even before
  you know where its fifth cell goes.
task: Find the block, and name its piece.
