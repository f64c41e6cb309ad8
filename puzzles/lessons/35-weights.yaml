format: tutor-lesson/1
title: "A dead end: other colourings"
rules: [weights]
dead_end: true
paints: true
group: Impossible boards
puzzle: course-7
idea: Colour some cells dark. If the pieces cannot cover just that many dark cells, there is no tiling.
text: |
  The checkerboard is only one colouring. Try stripes, or every third or fourth diagonal. A good one makes each piece
  cover the same number of dark cells wherever it lies, or at least always an odd number.

  Then count the dark cells. If the pieces cannot add up to that, no amount of trying will help. In this lesson the
  pieces are of other sizes, and may repeat.
task: This board has no tiling. Paint some cells dark, so that counting the dark cells shows why.
