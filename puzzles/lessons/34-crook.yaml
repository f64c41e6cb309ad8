format: tutor-lesson/1
title: "Crooks and porches"
rules: [crook, porch]
puzzle: course-6
after: just-enough-room
idea: Where just one piece could avoid a join, and that is gone, the join is made.
text: |
  A crook is a tip, with a passage one step to its side. If the tip does not run straight on, it must bend through that
  passage, and only the N bends so. A porch is a row of three with a tip at one end and a wall at the other. If its
  middle does not run straight out, the piece goes round the corner, as only the V does.

  So each needs just one piece to be gone. Look for them as soon as you lay the N or the V.
task: Find the pattern, turned or flipped, and make its join.
