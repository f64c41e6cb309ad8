format: tutor-lesson/1
title: The only exit
rules: [only-exit]
idea: An unfinished string with one way out must take it.
text: |
  Every cell belongs to a piece of five. So a single cell, or a string that is still too short, has to grow. If it
  has just one neighbour left to grow into, they join.

  Look at the tips of the board, and beside finished pieces. After one join, look again: the longer string may have
  only one exit too.
task: Find a string with one exit, and grow it as far as it is forced.
