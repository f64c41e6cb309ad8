format: tutor-lesson/1
title: "A dead end: checkerboard colours"
rules: [colours]
dead_end: true
of_area: true
idea: A closed area must be no more lopsided in its colours than its pieces can be.
text: |
  Colour the board like a checkerboard. Every pentomino covers three cells of one colour and two of the other,
  except the X, which covers four and one.

  So two pieces can make up a difference of 2 between the colours, or 4 if one is the X. A closed area that is more
  lopsided than its pieces can be is a dead end.
task: This position is a dead end. Point to the area whose colours are too lopsided.
