format: tutor-lesson/1
title: Either way
rules: [either-way]
depth: 1
by_cases: true
group: Cases
puzzle: course-11
idea: Follow each of a few cases, and keep what they all share.
text: |
  A supposition need not fail to be of use. Follow a join for a few routine moves, and then follow the wall there
  instead. Whatever you marked both times is true, though you still do not know which case is.

  The cases may also be the two, three or four ways that a string has left. Any that meets a dead end drops out.
task: Follow both cases. Then mark what they share.
