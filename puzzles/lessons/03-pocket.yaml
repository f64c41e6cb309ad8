format: tutor-lesson/1
title: Pockets
rules: [pocket]
idea: Cells shut in behind a string, too few for a piece of their own, belong to it.
text: |
  Cover a cell or a string with your finger. If that shuts in one to four cells, they are a pocket. They are too few
  to be a piece by themselves, and the only way in is under your finger.

  So the whole pocket joins that string.
task: Find a pocket, and join all of it to the string at its mouth.
