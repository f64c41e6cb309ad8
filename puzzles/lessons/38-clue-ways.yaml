format: tutor-lesson/1
title: "Five Cells: the ways of a number"
genre: five-cells
rules: [only-way]
after: pocket
idea: A number leaves few ways for the piece over it, and other numbers strike some out.
text: |
  A 0 is the middle of an X, and a 3 is the tip of a piece. So begin a list of ways at a number, and list only those
  that suit it.

  Then strike out each way that would give another number the wrong count of walls.
task: Find a string with one way left, and finish its piece.
