format: tutor-lesson/1
title: A cell common to all ways
rules: [common-cell]
idea: A cell that every way covers joins the string.
text: |
  Often several ways are left, and you cannot yet tell which is right. Look at what they share.

  If every one of them covers a certain cell, that cell joins the string, whichever way wins.
task: List a string's ways, and join the cells that they all cover.
