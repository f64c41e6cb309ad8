format: tutor-lesson/1
title: "Pentominous: the letter's shape"
genre: pentominous
rules: [letter-shape]
after: strings
idea: A string with a letter cannot take a cell that would spoil that shape.
text: |
  An I never bends, and an X has no three cells along its side. Try each neighbour on a string with a letter. If the
  result is no part of that shape, however it is turned, put up a wall.
task: Find a string with a letter, and wall off all that would spoil its shape.
