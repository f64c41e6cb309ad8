format: tutor-lesson/1
title: One supposition inside another
rules: [suppose]
depth: 2
puzzle: course-5
idea: If a supposition stalls, suppose again inside it.
text: |
  A supposition may run out of forced moves before it fails. Then make a second one inside it. When that fails, its
  opposite holds only as long as the first does, and you go on from there.

  Keep track of what is open. Stay near the first supposition, where its effects are strongest.
task: Follow each supposition to a dead end, until you can keep the opposite of the first.
