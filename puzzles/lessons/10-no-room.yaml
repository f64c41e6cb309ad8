format: tutor-lesson/1
title: "A dead end: no room"
rules: [no-room]
dead_end: true
puzzle: course-2
idea: A string that cannot reach five cells is a dead end.
text: |
  A string can be trapped even in a large area. It cannot cross a wall, and it cannot join a string that would make
  it longer than five.

  Count what it can still reach. Fewer than five cells is a dead end.
task: This position is a dead end. Point to the string that has no room.
