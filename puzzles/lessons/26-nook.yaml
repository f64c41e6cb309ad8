format: tutor-lesson/1
title: "A pattern: the nook"
rules: [nook]
puzzle: course-6
after: no-room
idea: A blind alley two cells wide can start in only a few ways.
text: |
  The two cells at the end of such an alley have nowhere to go but along it. Either one piece takes them both, or
  two pieces run out side by side.

  Few pieces can do that without leaving a gap, so a nook is a good place to look first.
task: Find the nook that can start in only one way, and lay that piece.
