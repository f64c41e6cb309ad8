format: tutor-lesson/1
title: "Tunnels"
rules: [tunnel, tunnel-mouth]
after: just-enough-room
idea: With the N and V gone, three cells in a blind tunnel cannot just turn a corner.
text: |
  A tunnel is a row of three cells with one way in. A piece that fills it and then turns is an N or a V, or with a
  branch a Y.

  When those are gone, the tunnel has to go on as the pictures show.
task: Find the pattern, turned or flipped, and make its join.
