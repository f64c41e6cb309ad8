format: tutor-lesson/1
title: "Hooks and niches"
rules: [hook, niche]
after: just-enough-room
idea: With the L, U and Z gone, no piece ends in a hook.
text: |
  A hook is a tip, a turn, and then two cells in a line. Only the L, the U and the Z end like that.

  Once they are gone, look for a wall that would leave such a tip. There can be no wall there, so the cells join.
task: Find the pattern, turned or flipped, and make its join.
