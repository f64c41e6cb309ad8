format: tutor-lesson/1
title: "Five Cells: a short try"
genre: five-cells
rules: [suppose]
depth: 1
group: Harder Five Cells
puzzle: course-10
idea: When the routine stops, suppose a join or a wall near a number, and follow it to a dead end.
text: |
  Most ideas in a Five Cells walk-through are short tries. Suppose a join or a wall, and go on as if it were true. If a
  number is broken, or cells are shut in, you keep the opposite.

  Try a side of a number that needs just one more wall or one more join. That decides its other sides at once, and
  often those of the numbers beside it.
task: Follow the supposition to a dead end. Then you keep its opposite.
