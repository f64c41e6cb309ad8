format: tutor-lesson/1
title: "A pattern: the block"
rules: [block]
dead_end: true
group: Patterns
after: no-room
idea: A string that is a 2x2 block can only be the P.
text: |
  Only one pentomino has four cells in a square. So as soon as a string is a 2x2 block, it uses up the P, even if
  you cannot yet tell where its fifth cell goes.

  If the P is taken already, the position is a dead end. This is the commonest pattern of all.
task: This position is a dead end. Point to the block.
