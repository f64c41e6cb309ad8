format: tutor-lesson/1
title: "Pentominous: not a P"
genre: pentominous
rules: [between-twins]
after: strings
idea: A cell that would make two strings of one letter touch is not that shape, and joins neither.
text: |
  Take a cell beside two Ps. If it joined one, it would touch the other, so all three would have to be one P. Where no P
  covers them all, the cell is no P, and a wall parts it from each.

  The same goes for any letter. Solvers mark such cells first, as each then needs another way out.
task: Find a cell between twins, and wall it off from them.
