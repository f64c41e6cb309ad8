format: tutor-lesson/1
title: "Five Cells: two numbers side by side"
genre: five-cells
rules: [two-numbers]
after: strings
idea: Two 3s are parted by a wall, and so are two numbers that add up to 2 or less.
text: |
  A 3 has just one join. If two 3s joined, they would be walled in as a piece of two cells.

  Small numbers need many joins. If two 1s joined, each would need two more neighbours, which makes six cells. So they
  are parted too.
task: Find two such numbers, and put a wall between them.
