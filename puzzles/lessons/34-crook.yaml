format: tutor-lesson/1
title: "Crooks and porches"
rules: [crook, porch]
puzzle: course-6
after: just-enough-room
idea: Where just one piece could avoid a join, and that is gone, the join is made.
text: |
  In a crook, only the N can avoid the marked join. In a porch, only the V can.

  So each needs just one piece to be gone. Look for them as soon as you lay the N or the V.
task: Find the pattern, turned or flipped, and make its join.
