format: tutor-lesson/1
title: Only one way
rules: [only-way]
group: Listing ways
idea: A string with one way left takes it.
text: |
  Counting is not everything: the pieces have shapes, and there is just one of each. Pick a string that is hemmed
  in, and list the ways in which it can become a piece.

  Strike out a way if its piece is taken, or if it would close off an area that is no multiple of 5. If one way is
  left, that is where the piece lies.
task: Find a string with one way left, and finish its piece.
