format: tutor-lesson/1
title: Just enough room
rules: [just-enough-room]
puzzle: course-1
idea: A string that can reach exactly five cells takes them all.
text: |
  Count the cells that a string can reach, its own included. It cannot reach a string that it has a wall with, even
  by going round, nor one that is too long to fit in one piece with it.

  If the count is exactly five, there is no choice: those cells are one piece.
task: Find a string with just enough room, and finish its piece.
