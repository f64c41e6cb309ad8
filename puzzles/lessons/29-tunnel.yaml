format: tutor-lesson/1
title: "Tunnels"
rules: [tunnel, tunnel-mouth]
after: just-enough-room
idea: With the N and V gone, three cells in a blind tunnel cannot just turn a corner.
text: |
  A tunnel is a row of three cells with a wall along its floor. A piece that fills it and then turns a corner is an N
  or a V, or with a branch a Y.

  So with the N and V gone, a tunnel with a door at each end must use the door over its blind end. With the Y gone too,
  a piece in a blind tunnel can only run straight out of its mouth, and the side door there gets a wall.
task: Find the pattern, turned or flipped, and make its join, and its wall if it has one.
