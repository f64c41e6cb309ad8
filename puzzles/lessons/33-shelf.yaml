format: tutor-lesson/1
title: "Shelves and notched alleys"
rules: [shelf, notched-alley]
dead_end: true
after: just-enough-room
idea: A shape that only three pieces can fill is a dead end once they are gone.
text: |
  Some shapes along a wall leave room for just three pieces. A shelf takes the L, the V or the Y. A notched alley
  takes the I, the N or the Y.

  When those three are gone, you need not list the ways: it is a dead end.
task: This position is a dead end. Point to the pattern that shows it.
