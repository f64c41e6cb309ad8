format: tutor-lesson/1
title: A cell in no way
rules: [out-of-reach]
idea: A cell that no way covers is apart from the string.
text: |
  The list of ways also shows what cannot happen. If a neighbour of the string is covered by none of the ways that
  are left, it lies in another piece.

  Put a wall there. A new wall often makes a pocket or a bottleneck for some other string.
task: List a string's ways, and wall off the neighbours that none covers.
