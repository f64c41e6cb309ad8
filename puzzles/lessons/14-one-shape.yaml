format: tutor-lesson/1
title: One shape
rules: [one-shape]
puzzle: course-3
idea: A string whose every way is the same piece takes that piece.
text: |
  A string may have two ways that are the same shape, such as a square of four cells, which can only become the P.

  You do not know where the piece lies yet, but you know that it is needed here. No other string can have it.
  From then on, the string shows that piece's letter.
task: Find a string that can become only one shape, and name that piece.
