format: tutor-lesson/1
title: "Five Cells: a 3 leads nowhere"
genre: five-cells
rules: [corner-three, flanking-threes, angled-threes]
after: only-exit
puzzle: course-8
idea: A cell cannot grow through a 3, so it needs another way out.
text: |
  A 3 has just one join. A cell may take it in, but the piece cannot go on from there.

  So look for a cell whose ways out are all 3s but one. With the 3s alone it would make a piece of two or three cells,
  so it takes the other way out, whatever the 3s do.
task: Find the pattern, turned or flipped, and make its join.
