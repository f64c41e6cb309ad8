format: tutor-lesson/1
title: "Pentominous: a short try"
genre: pentominous
rules: [suppose]
depth: 1
puzzle: course-9
idea: When the routine stops, suppose a join or a wall near a letter, and follow it to a dead end.
text: |
  Most ideas in a Pentominous walk-through are short tries. Suppose a join or a wall, and go on as if it were true. If
  a letter is left with no place for its shape, or twins must touch, you keep the opposite.

  Try where a letter has little room, or where a string has just two ways out. A good try fails within a few moves.
task: Follow the supposition to a dead end. Then you keep its opposite.
