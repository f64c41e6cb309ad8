format: tutor-lesson/1
title: "Five Cells: count the walls"
genre: five-cells
rules: [number]
group: Five Cells
after: strings
idea: A number with all its walls joins on its other sides, and one with all its joins is walled on them.
text: |
  In Five Cells the pieces may repeat, and a number says how many of its cell's four sides are walls. The border
  counts.

  So count round each number. If it has all its walls, every other side is a join. If it has all the joins that it can
  have, every other side is a wall.
task: Find a number whose other sides are decided, and mark them all.
